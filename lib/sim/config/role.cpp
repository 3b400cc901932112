#include "sim/config/role.hpp"

namespace skerry {

Fields describe(SteeringWeights& weights) {
  constexpr Limits kWeight = between(0, 100, "weight");
  auto& [separation, alignment, cohesion, follow, attack, avoid_enemies, retreat, avoid_water,
         separation_near_enemies] = weights;
  return {
      {"separation", separation, kWeight, "Keeps apart from allies within `separation_radius`."},
      {"alignment", alignment, kWeight, "Moves as the allies in sight do."},
      {"cohesion", cohesion, kWeight, "Draws towards the centre of the allies in sight."},
      {"follow", follow, kWeight, "Seeks its formation slot, its post or its patrol route."},
      {"attack", attack, kWeight, "Closes on its target, or on its patient."},
      {"avoid_enemies", avoid_enemies, kWeight, "Backs off from an opponent in `optimal_range`."},
      {"retreat", retreat, kWeight, "Makes for shelter, or flees, while it retreats."},
      {"avoid_water", avoid_water, kWeight, "Turns aside before it meets the shore."},
      {"separation_near_enemies", separation_near_enemies, kFactor,
       "Scales `separation`: fully beside an opponent, and not at all at the edge of vision."},
  };
}

Fields describe(Enrage& enrage) {
  auto& [below, damage, speed, cooldown] = enrage;
  return {
      {"below", below, kShare, "The unit is enraged below this share of its health; 0 is never."},
      {"damage", damage, kFactor, "Scales its damage while it is enraged."},
      {"speed", speed, kFactor, "Scales its speed while it is enraged."},
      {"cooldown", cooldown, kFactor, "Scales its cooldown while it is enraged."},
  };
}

Fields describe(RoleStats& stats) {
  constexpr Limits kSpeed = between(0, kMaxDistance, "distance a second");
  auto& [color, hp, armor, vulnerability, healing_taken, dodge, regen, regen_delay, mana,
         mana_regen, speed, agility, radius, vision, height_bonus, reaction, attack, targeting,
         damage, heal, crit_chance, crit_damage, lifesteal, range, min_range, cooldown, cast_time,
         blast_radius, projectile_speed, projectile_life, projectile_radius, pierce, arc, steering,
         optimal_range, separation_radius, follow_distance, offset, slot_scale, holds_slot,
         obeys_focus, retreat_below, resume_above, retreat_outnumbered, heal_below, heal_until,
         rally_cohesion, rally_radius, enrage, raisable] = stats;
  return {
      {"color", color, "Its colour in pictures."},
      {"hp", hp, positive(kMaxHitPoints, "hit points"), "Its full health."},
      {"armor", armor, kHitPoints, "Taken off each hit, down to what `combat` lets through."},
      {"vulnerability", vulnerability, kFactor, "Scales all the damage that it takes."},
      {"healing_taken", healing_taken, kFactor, "Scales all the healing that it gets."},
      {"dodge", dodge, kShare,
       "The chance that an attack on it misses. Areas and abilities never do."},
      {"regen", regen, between(0, kMaxHitPoints, "hit points a second"),
       "The health that it regains."},
      {"regen_delay", regen_delay, kSeconds, "How long it must go unhurt for `regen` to start."},
      {"mana", mana, kMana, "What it has to pay for abilities with. It starts full."},
      {"mana_regen", mana_regen, between(0, kMana.max, "mana a second"),
       "The mana that it regains."},
      {"speed", speed, kSpeed, "Its top speed on level, plain ground."},
      {"agility", agility, positive(10'000, "a second"),
       "How fast it reaches the velocity it wants."},
      {"radius", radius, between(0, 1, "distance"), "The size of its body."},
      {"vision", vision, between(0, 100, "distance"), "How far it sees; at least its `range`."},
      {"height_bonus", height_bonus, kFactor, "Range and vision grow by this x elevation."},
      {"reaction", reaction, kSeconds,
       "The time between its decisions; 0 is every tick. It answers a hit, a death or a command at "
       "once."},
      {"attack", attack, "What it does to its target."},
      {"targeting", targeting,
       "Whom it picks. `weakest` and `strongest` go by hit points, `most_hurt` by share of health, "
       "and `clump` by how many a blast would catch."},
      {"damage", damage, kHitPoints, "The damage of one attack."},
      {"heal", heal, kHitPoints, "What one `heal` restores."},
      {"crit_chance", crit_chance, kShare, "The chance that an attack is a critical hit."},
      {"crit_damage", crit_damage, kFactor, "Scales the damage of a critical hit."},
      {"lifesteal", lifesteal, between(0, 100, "share"),
       "It regains this share of the hit points that its attack takes."},
      {"range", range, between(0, 100, "distance"), "Its reach, from centre to centre."},
      {"min_range", min_range, between(0, 100, "distance"), "It cannot attack nearer than this."},
      {"cooldown", cooldown, kSeconds, "The time from the start of one attack to the next."},
      {"cast_time", cast_time, kSeconds, "How long it stands still before an attack is released."},
      {"blast_radius", blast_radius, kDistance, "The radius of a `blast` or a `slam`."},
      {"projectile_speed", projectile_speed, positive(10'000, "distance a second"),
       "The speed of a `shot` or a `blast`."},
      {"projectile_life", projectile_life, positive(kMaxSeconds, "seconds"),
       "How long a projectile flies at most."},
      {"projectile_radius", projectile_radius, between(0, 1, "distance"), "A projectile's size."},
      {"pierce", pierce, between(0, 1000), "How many more opponents a `shot` goes on through."},
      {"arc", arc, "Its projectiles pass over everyone and land where they were aimed."},
      {"steering", steering, "The weight of each steering behaviour."},
      {"optimal_range", optimal_range, between(0, 100, "distance"),
       "The distance that it keeps from its target. If `none` or not under `range`: 0.8 x `range`, "
       "or 0.85 x for a ranged attack.",
       Field::kWritesNone},
      {"separation_radius", separation_radius, kDistance,
       "Separation fades to 0 at this distance."},
      {"follow_distance", follow_distance, kDistance, "The spacing of its formation or its orbit."},
      {"offset", offset, "Its own slot beside the player, in place of one in the formation.",
       Field::kWritesNone},
      {"slot_scale", slot_scale, kFactor, "Scales the distance to its slot."},
      {"holds_slot", holds_slot, "Its slot stays where it was, and does not follow the player."},
      {"obeys_focus", obeys_focus, "In the squad, it attacks the player's target."},
      {"retreat_below", retreat_below, kShare,
       "Below this share of its health, it takes shelter with its allies."},
      {"resume_above", resume_above, kShare, "It stops retreating above this share of its health."},
      {"retreat_outnumbered", retreat_outnumbered, positive(kMaxUnits, "factor"),
       "It retreats on seeing this many times as many opponents as allies, itself included.",
       Field::kWritesNone},
      {"heal_below", heal_below, kShare, "In a fight, it starts to heal an ally below this share."},
      {"heal_until", heal_until, kShare, "It heals nobody who has this share or more."},
      {"rally_cohesion", rally_cohesion, between(0, 100, "weight"),
       "The cohesion that allies gain within its `rally_radius`."},
      {"rally_radius", rally_radius, kDistance, "How far its `rally_cohesion` reaches."},
      {"enrage", enrage, "How it changes when it is badly hurt."},
      {"raisable", raisable, "Whether it can be raised. One who was raised never can."},
  };
}

Fields describe(RoleNames& names) {
  auto& [extends, cost, abilities, tags, immune, prefers, damage_type, bonus, armor_against, resist,
         raises] = names;
  return {
      {"extends", extends, name_in(Refers::role), "The role that it starts as a copy of."},
      {"cost", cost, positive(1e9),
       "Its price, for `matchups --budget` and `duels`. No battle depends on it."},
      {"abilities", abilities, name_in(Refers::ability), "Its abilities, in order of priority."},
      {"tags", tags, "What it is, in any words. `boss` gives it a named bar in pictures."},
      {"immune", immune, name_in(Refers::status_label),
       "The statuses, by name or tag, that never take hold on it."},
      {"prefers", prefers, name_in(Refers::role_or_tag),
       "The roles or tags that it goes for first, among those that it sees."},
      {"damage_type", damage_type, "The type of its attack's damage: any name."},
      {"bonus", bonus, kBonus, "By tag or status: added to its attack on a victim who has that."},
      {"armor_against", armor_against, kHitPoints, "By type of damage: in place of `armor`."},
      {"resist", resist, kResistance,
       "By type of damage: the share taken off. Below 0 it is a weakness."},
      {"raises", raises, name_in(Refers::role), "It raises each fallen ally in range as this role.",
       Field::kWritesNone},
  };
}

Fields describe(Role& role) {
  return joined(describe(static_cast<RoleNames&>(role)), describe(static_cast<RoleStats&>(role)));
}

}  // namespace skerry
