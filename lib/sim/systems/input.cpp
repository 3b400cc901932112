// The player's direction, command, focus and ability.
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

bool can_focus_on(const World& world, UnitId id) {
  if (id >= world.units.size()) return false;
  const Unit& unit = world.units[id];
  return unit.team == Team::enemy && unit.alive() && !is_hidden(world, unit);
}

}  // namespace

void apply_input(World& world, const PlayerInput& input) {
  if (!world.player_is_alive()) return;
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

  if (input.ability) press_ability(world);
}

}  // namespace skerry
