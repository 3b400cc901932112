#include "scenario/advice.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "scenario/ability_advice.hpp"
#include "sim/config/rulebook.hpp"

namespace skerry {
namespace {

using Advice = std::vector<std::string>;
using Fielded = PerTeam<std::set<RoleId>>;

void advise_on_role(const RoleEntry& entry, const RoleEntry* largest_opponent, Advice& advice) {
  const Role& role = entry.role;
  if (role.attack == Attack::heal) {
    if (role.heal == 0) {
      advice.push_back(fmt::format("roles.{}.heal is 0, so it heals nothing", entry.name));
    }
    return;
  }
  const double flight = role.projectile_speed * role.projectile_life.seconds();
  if (role.is_ranged() && flight < role.standoff()) {
    advice.push_back(
        fmt::format("{}'s projectiles fly {:.3g} (projectile_speed x projectile_life), but it "
                    "shoots from {:.3g}",
                    entry.name, flight, role.standoff()));
  }
  if (role.min_range > role.range) {
    advice.push_back(
        fmt::format("roles.{}.min_range is above its range, so it never attacks", entry.name));
  }
  if (largest_opponent == nullptr || role.damage == 0) return;
  const float contact = role.radius + largest_opponent->role.radius;
  if (role.range < contact * 0.9999F) {
    advice.push_back(
        fmt::format("{} can hardly reach {}: range is from centre to centre, and {} is less than "
                    "their two radii, {:.3g}",
                    entry.name, largest_opponent->name, role.range, contact));
  }
}

// A value that a role only inherits was not meant for it, and gets no note.
void advise_on_unused_fields(const Rulebook& rules, const RoleEntry& entry, Advice& advice) {
  const Role& role = entry.role;
  const auto builtin = builtin_roles().find(entry.name);
  Role inherited = builtin == builtin_roles().end() ? Role() : builtin->second;
  if (role.extends) inherited = rules.roles[rules.find_role(*role.extends)].role;

  const auto switches = [&](const RoleChange& change) {
    Role changed = role;
    if (change.part == RolePart::stats) apply(change, changed);
    return changed.supports() != role.supports();
  };
  for (const Command& command : rules.commands) {
    if (std::ranges::any_of(command.changes, switches)) return;
  }
  for (const Perk& perk : rules.perks) {
    for (const auto& [id, change] : perk.changes) {
      if (&rules.roles[id] == &entry && switches(change)) return;
    }
  }
  if (!role.supports() && role.heal != 0 && role.heal != inherited.heal) {
    advice.push_back(fmt::format(
        "roles.{}.heal does nothing: only a role with `attack: heal` heals", entry.name));
  }
  if (role.supports() && role.damage != 0 && role.damage != inherited.damage) {
    advice.push_back(fmt::format(
        "roles.{}.damage does nothing: a role with `attack: heal` never attacks", entry.name));
  }
}

void advise_on_lengths(const RoleEntry& entry, double map_size, Advice& advice) {
  const Role& role = entry.role;
  const auto lengths = std::to_array<std::pair<std::string_view, float>>(
      {{"range", role.range},
       {"radius", role.radius},
       {"blast_radius", role.blast_radius},
       {"projectile_radius", role.projectile_radius},
       {"separation_radius", role.separation_radius},
       {"follow_distance", role.follow_distance}});
  for (const auto& [field, length] : lengths) {
    if (length <= map_size) continue;
    advice.push_back(fmt::format(
        "roles.{}.{} is {}, which is longer than the map, whose side is {} (island.size)",
        entry.name, field, length, map_size));
  }
}

void advise_on_roles(const Rulebook& rules, const Fielded& fielded, double map_size,
                     Advice& advice) {
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    if (!fielded[Team::squad].contains(id) && !fielded[Team::enemy].contains(id)) continue;
    advise_on_unused_fields(rules, rules.roles[id], advice);
    advise_on_lengths(rules.roles[id], map_size, advice);
  }
  for (const Team team : kTeams) {
    const std::set<RoleId>& opponents = fielded[opponent_of(team)];
    const auto largest = std::ranges::max_element(
        opponents, {}, [&](RoleId id) { return rules.roles[id].role.radius; });
    for (const RoleId id : fielded[team]) {
      advise_on_role(rules.roles[id], largest == opponents.end() ? nullptr : &rules.roles[*largest],
                     advice);
    }
  }
  for (const Perk& perk : rules.perks) {
    const bool reaches_anyone = std::ranges::any_of(perk.changes, [&](const auto& change) {
      return fielded[perk.team].contains(change.first);
    });
    if (perk.held_from_start && !reaches_anyone && perk.ability_changes.empty()) {
      advice.push_back(fmt::format("perks.{} changes no role that fights on the {}'s team",
                                   perk.name, name_of(perk.team)));
    }
  }
}

void advise_on_player(const BattleSettings& settings, Advice& advice) {
  for (const auto& [role, shares] : settings.squad_health) {
    const auto members = settings.squad.by_role.find(role);
    if (std::ssize(shares) <= (members == settings.squad.by_role.end() ? 0 : members->second)) {
      continue;
    }
    advice.push_back(
        fmt::format("squad_health.{} has more numbers than the squad has such members", role));
  }
  if (!settings.player) return;
  const std::vector<ScriptStep>& script = settings.player->script;
  if (!script.empty() && settings.player->pilot != PilotKind::script) {
    advice.emplace_back("player.script is followed only with `pilot: script`");
  }
  for (const std::string& name : keys_of(settings.commands)) {
    const bool scripted = std::ranges::any_of(
        script, [&](const ScriptStep& step) { return same_name(step.command.value_or(""), name); });
    if (builtin_commands().contains(name) || scripted || same_name(settings.command, name)) {
      continue;
    }
    const std::string guess = near_miss(name, keys_of(builtin_commands()));
    advice.push_back(fmt::format("commands.{} is new, and is never given{}", name,
                                 guess.empty() ? "" : "; did you mean '" + guess + "'?"));
  }
}

void advise_on_paint(const IslandSettings& island, Advice& advice) {
  const Box map{{0, 0}, Position{{island.size, island.size}}.point()};
  const double cell_width = island.size / std::sqrt(island.cells);
  for (std::size_t i = 0; i < island.paint.size(); ++i) {
    const Paint& paint = island.paint[i];
    const auto numbers =
        paint.circle ? std::span<const double>(paint.circle->numbers) : paint.rect.value().numbers;
    Point2 middle = Position{{numbers[0], numbers[1]}}.point();
    if (paint.rect) middle = mix(middle, Position{{numbers[2], numbers[3]}}.point(), 0.5F);
    const double width = paint.circle ? 2 * numbers[2]
                                      : std::min(std::abs(numbers[2] - numbers[0]),
                                                 std::abs(numbers[3] - numbers[1]));
    if (!paint.covers(map.clamp(middle))) {
      advice.push_back(fmt::format("island.paint[{}] lies off the map, which goes from 0 to {}", i,
                                   island.size));
    } else if (width < cell_width) {
      advice.push_back(
          fmt::format("island.paint[{}] is narrower than a cell, which is about {:.2g} wide, so it "
                      "may miss them all",
                      i, cell_width));
    }
  }
}

// Follows the chain of spawns that a trigger waits for, to see whether it comes back round.
bool waits_for_itself(const Rulebook& rules, const Trigger& first) {
  const Trigger* trigger = &first;
  for (std::size_t links = 0; links < rules.triggers.size() && trigger->defeated; ++links) {
    const GroupId awaited = trigger->defeated->group;
    const auto spawner = std::ranges::find(rules.triggers, awaited, &Trigger::spawn);
    if (awaited == kNone || spawner == rules.triggers.end()) return false;
    trigger = &*spawner;
    if (trigger == &first) return true;
  }
  return false;
}

void advise_on_triggers(const Rulebook& rules, Advice& advice) {
  const long camps =
      rules.settings.camps.count.value_or(0) +
      std::ranges::count_if(rules.groups, [](const GroupBlueprint& group) {
        return group.settings.team == Team::enemy && can_sleep(group.settings.behavior);
      });
  for (const Trigger& trigger : rules.triggers) {
    std::string cause;
    if (trigger.tick > rules.last_tick) cause = "its time is past time_limit";
    if (trigger.camps_cleared > camps) {
      cause = fmt::format("there are at most {} camps and ambushes to clear", camps);
    }
    if (waits_for_itself(rules, trigger)) {
      cause = "it waits for the defeat of a spawn that waits for its own";
    }
    if (!cause.empty()) {
      advice.push_back(fmt::format("triggers.{} can never fire: {}", trigger.name, cause));
    }
  }
}

void advise_on_saved_camps(const CampSettings& camps, Advice& advice) {
  const auto shaping = [](const CampSettings& c) {
    return std::tie(c.min_size, c.max_size, c.mix.by_role, c.spacing, c.min_elevation,
                    c.max_elevation);
  };
  if (shaping(camps) == shaping(CampSettings())) return;
  advice.emplace_back(
      "the camps' places and units come from island.file, so their sizes, mix, spacing and "
      "elevations in `camps` change nothing");
}

}  // namespace

std::vector<std::string> advise(const Scenario& scenario) {
  const Rulebook rules(scenario.battle);
  Advice advice = scenario.notes;
  const Fielded fielded = rules.fielded_roles();
  advise_on_roles(rules, fielded, scenario.island.size, advice);
  advise_on_abilities(rules, fielded, scenario.island.size, advice);
  if (rules.settings.tick_rate < kSteadyTickRate) {
    advice.push_back(fmt::format("tick_rate is {}: below {}, the odds can depend on it",
                                 rules.settings.tick_rate, kSteadyTickRate));
  }
  advise_on_player(rules.settings, advice);
  advise_on_paint(scenario.island, advice);
  if (scenario.saved_island) advise_on_saved_camps(scenario.battle.camps, advice);
  advise_on_triggers(rules, advice);
  return advice;
}

}  // namespace skerry
