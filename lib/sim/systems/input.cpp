// The player's direction, command, focus and ability.
#include "sim/systems/stats.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

void dash(World& world, const Unit& player) {
  const Mesh& mesh = world.mesh();
  const Vec2 jump = world.squad.facing * world.settings().abilities.dash.distance;
  const Walk walk = walk_straight(mesh, walkable_for(world, player), player.spot(),
                                  mesh.bounds().clamp(player.position + jump));
  teleport(world, player, walk.end, true);
}

// Returns its cooldown.
[[gnu::noinline]] Duration use_ability(World& world, Ability ability) {
  const Abilities& abilities = world.settings().abilities;
  Squad& squad = world.squad;
  const Unit& player = world.units[squad.player];
  world.emit({.type = EventType::ability,
              .unit = squad.player,
              .position = player.position,
              .name = name_of(ability)});
  switch (ability) {
    case Ability::shield:
      squad.shield = abilities.shield.absorb;
      squad.shield_until = world.now() + world.microticks(abilities.shield.duration);
      return abilities.shield.cooldown;
    case Ability::burst:
      squad.bursting = true;  // It needs this tick's crowd, which *sense* gathers.
      return abilities.burst.cooldown;
    case Ability::dash: break;
  }
  dash(world, player);
  return abilities.dash.cooldown;
}

bool can_focus_on(const World& world, UnitId id) {
  if (id >= world.units.size()) return false;
  const Unit& unit = world.units[id];
  return unit.team == Team::enemy && unit.alive() && !is_hidden(world, unit);
}

}  // namespace

void apply_input(World& world, const PlayerInput& input) {
  const std::optional<PlayerSettings>& settings = world.settings().player;
  if (!settings || !world.player_is_alive()) return;
  Squad& squad = world.squad;

  const Vec2 move = std::isfinite(length_squared(input.move)) ? capped(input.move) : Vec2{};
  const UnitId focus = can_focus_on(world, input.focus) ? input.focus : kNone;
  if ((move == Vec2{}) != (squad.move == Vec2{}) || focus != squad.focus) {
    think_soon(world, world.units[squad.player]);
  }
  squad.move = move;
  squad.focus = focus;
  if (length_squared(move) > 0) squad.facing = normalized(move);

  if (input.command < world.rules->commands.size() && input.command != squad.command) {
    squad.command = input.command;
    update_roles(world);
    for (const UnitId id : squad.members) think_soon(world, world.units[id]);
    world.emit({.type = EventType::command,
                .unit = squad.player,
                .name = world.rules->commands[input.command].name});
  }

  if (world.now() >= squad.shield_until) squad.shield = 0;
  if (input.ability && squad.ability_ready_at <= world.now()) {
    const Duration cooldown = use_ability(world, settings->ability);
    restart_timer(squad.ability_ready_at, world.now(), world.microticks(cooldown));
  }
}

}  // namespace skerry
