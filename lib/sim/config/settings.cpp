#include "sim/config/settings.hpp"

namespace skerry {

Fields describe(TerrainEffect& effect) {
  auto& [speed, vision, spell, healing, stamina_drain] = effect;
  return {
      {"speed", speed, kFactor, "Scales the speed of a unit that stands here."},
      {"vision", vision, kFactor, "Scales the vision of a unit that stands here."},
      {"spell", spell, kFactor, "Scales the damage of blasts cast from here."},
      {"healing", healing, kFactor, "Scales the healing given from here."},
      {"stamina_drain", stamina_drain, between(0, 100, "a second"), "What moving here costs."},
  };
}

Fields describe(TerrainSettings& settings) {
  auto& [elevation_slowdown, water_blocks, river_speed, rivers_block_sight, stamina_recovery,
         effects] = settings;
  auto& [plain, forest, desert, mountain, swamp] = effects;
  return {
      {"elevation_slowdown", elevation_slowdown, kShare, "The speed that is lost at elevation 1."},
      {"water_blocks", water_blocks, "If not, units walk over ocean and lakes as over a plain."},
      {"river_speed", river_speed, kFactor, "Scales speed within a river's width."},
      {"rivers_block_sight", rivers_block_sight, "Nobody sees or targets across a river."},
      {"stamina_recovery", stamina_recovery, between(0, 100, "a second"),
       "How fast stamina returns while it is not being drained."},
      {"plain", plain, "Beach, grassland and shrubland."},
      {"forest", forest, "The four forests and taiga."},
      {"desert", desert, "The two deserts."},
      {"mountain", mountain, "Snow, tundra, bare and scorched ground."},
      {"swamp", swamp, "Low, very wet ground."},
  };
}

Fields describe(CombatSettings& settings) {
  auto& [damage_spread, least_share, least_damage] = settings;
  return {
      {"damage_spread", damage_spread, kShare, "Each attack varies by up to this share."},
      {"least_share", least_share, kShare, "This share of a hit gets through any armour."},
      {"least_damage", least_damage, kHitPoints, "So does this much, if the hit does any damage."},
  };
}

Fields describe(PowerSettings& settings) {
  auto& [squad, enemy] = settings.of.values;
  return {
      {"enemy", enemy, kPower,
       "Scales the hit points, damage, healing and shields of every enemy."},
      {"squad", squad, kPower, "The same for the squad's whole team."},
  };
}

Fields describe(PerkSettings& perk) {
  auto& [active, team, set] = perk;
  return {
      {"active", active, "Whether it is held from the start.", Field::kShorthand},
      {"team", team, "The team whose roles and abilities it changes."},
      {"set", set,
       R"(Changes by `ROLE.FIELD`, `FIELD` for every role, or `abilities.NAME.FIELD`: a value, "*x", "+x" or "-x".)"},
  };
}

Fields describe(BattleSettings& settings) {
  auto& [tick_rate, time_limit, stall_limit, objective, targets, defeat, capture_time, terrain,
         combat, power, roles, player, squad, squad_health, formation, command, abilities, statuses,
         commands, perks, camps, groups, zones, triggers] = settings;
  return {
      {"tick_rate", tick_rate, between(1, 1000, "ticks a second"), "The fixed timestep."},
      {"time_limit", time_limit, positive(kMaxSeconds, "seconds"), "The longest a battle lasts."},
      {"stall_limit", stall_limit, positive(kMaxSeconds, "seconds"),
       "It is a stalemate after this long with no hit point or zone changed, and nobody nearer to "
       "its goal."},
      {"objective", objective, "How the squad wins."},
      {"targets", targets, name_in(Refers::group_or_terrain),
       "Narrows `clear` to these groups, and to those at home on these terrains."},
      {"defeat", defeat, "The squad loses when the player dies, or only when its whole team has."},
      {"capture_time", capture_time, kSeconds, "How long it takes to capture a zone unopposed."},
      {"terrain", terrain, "What the ground does to units."},
      {"combat", combat, "Rules for every hit."},
      {"power", power, "One number for each team's strength, to set a difficulty with."},
      {"roles", roles, "Changes to the built-in roles, and new ones."},
      {"player", player, "The player; with `none` there is no squad either.", Field::kWritesNone},
      {"squad", squad, "Who follows the player."},
      {"squad_health", squad_health, positive(1, "share"),
       "By role: the share of its hit points that each member starts with. A list has one for each "
       "member; one number is for all."},
      {"formation", formation, "How they stand."},
      {"command", command, name_in(Refers::command), "The command that the squad starts under."},
      {"abilities", abilities, "Changes to the built-in abilities, and new ones."},
      {"statuses", statuses, "What abilities can put on a unit."},
      {"commands", commands,
       R"(Changes to every squad member, by field: a value, "*x", "+x" or "-x".)"},
      {"perks", perks,
       "Changes to the roles and abilities of one team; `true` holds a built-in one."},
      {"camps", camps, "The enemy camps that are generated with the island."},
      {"groups", groups, "Units that the scenario places, on either team."},
      {"zones", zones, "Ground to capture."},
      {"triggers", triggers, "Waves, recruits and upgrades."},
  };
}

NameMap<Changes> all_perks(const BattleSettings& settings) {
  NameMap<Changes> perks = builtin_perks();
  for (const auto& [name, perk] : settings.perks) {
    Changes& changes = perks[name];
    for (const auto& [path, value] : perk.set.by_path) changes.by_path[path] = value;
  }
  return perks;
}

}  // namespace skerry
