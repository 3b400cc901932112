#include "experiment/studies/arena.hpp"

#include <cmath>

namespace skerry {

Scenario arena_for(const Scenario& scenario, const Contestant& first, const Contestant& second) {
  constexpr double kMostSeconds = 300;
  constexpr double kStallSeconds = 20;
  Scenario arena;
  arena.name = first.role + " against " + second.role;
  arena.island.shape = Shape::flat;
  arena.island.cells = 64;
  BattleSettings& battle = arena.battle;
  const BattleSettings& own = scenario.battle;
  std::tie(battle.tick_rate, battle.combat, battle.roles, battle.abilities, battle.statuses) =
      std::tie(own.tick_rate, own.combat, own.roles, own.abilities, own.statuses);
  battle.player.reset();
  battle.camps.count = 0;
  battle.time_limit = seconds(kMostSeconds);
  battle.stall_limit = seconds(kStallSeconds);

  double gap = 0;
  double room = 0;
  for (const Contestant* side : {&first, &second}) {
    const Role& role = own.roles.at(side->role);
    gap = std::max<double>({gap, role.range, role.vision});
    room = std::max({room, 0.01, 2 * role.radius * std::sqrt(side->count)});
  }
  const double apart = std::min(gap + 2 * room + 0.01, 0.8);
  for (const Team team : kTeams) {
    const Contestant& side = team == Team::squad ? first : second;
    GroupSettings& group = battle.groups[team == Team::squad ? "first" : "second"];
    group.team = team;
    group.units.by_role[side.role] = side.count;
    group.at = Position{{0.5 + (team == Team::squad ? -apart : apart) / 2, 0.5}};
    group.behavior = Behavior::charge;
    group.spawn_radius = room;
  }
  return arena;
}

Scenario target_practice(const Scenario& scenario, const std::string& attacker,
                         const std::string& target) {
  Scenario arena = arena_for(scenario, {attacker}, {target});
  const std::string name = target + ", idle";
  Role& idle = arena.battle.roles[name] = scenario.battle.roles.at(target);
  idle.extends = target;
  idle.attack = Attack::strike;
  idle.damage = 0;
  idle.range = idle.speed = 0;
  idle.abilities.clear();
  GroupSettings& group = arena.battle.groups.at("second");
  group.units.by_role = {{name, 1}};
  group.behavior = Behavior::hold;
  return arena;
}

std::any watch_kill(Battle& battle) {
  Kill kill;
  Tick first_hit = 0;
  battle.finish([&](const World& world) {
    for (const Event& event : world.events) {
      if (event.type != EventType::hit || world.units[event.target].team != Team::enemy) continue;
      if (kill.hits++ == 0) first_hit = world.tick;
    }
  });
  kill.seconds =
      seconds_after(battle.world().tick - first_hit, battle.world().settings().tick_rate);
  return kill;
}

}  // namespace skerry
