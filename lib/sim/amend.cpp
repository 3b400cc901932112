#include "sim/amend.hpp"

#include "sim/crowd/gather.hpp"
#include "sim/queries.hpp"
#include "sim/systems/squad.hpp"

namespace skerry {
namespace {

// Sleepers may have grown, and so be nearer to a shot or an opponent than was measured.
void remeasure_sleepers(World& world) {
  for (Group& group : world.groups) {
    if (group.status != Group::Status::asleep) continue;
    for_each_living(world, group, [&](UnitId id) {
      const Unit& unit = world.units[id];
      const float reach = distance(unit.position, group.home.position) + unit.radius;
      group.extent = std::max(group.extent, reach + world.tolerance);
    });
  }
  world.watch.next_check = 0;
  for (Projectile& projectile : world.projectiles) projectile.near_sleepers = true;
}

}  // namespace

void amend_rules(World& world, const Rulebook& rules, CommandId command) {
  world.rules = &rules;
  world.squad.command = command;
  update_roles(world);
  world.raisers.clear();
  for (UnitId id = 0; id < world.units.size(); ++id) {
    Unit& unit = world.units[id];
    if (!unit.alive()) continue;
    if (unit.team == Team::enemy) refit(world, id);
    if (world.role_of(unit).attack != Attack::heal) unit.healing = false;
    reconsider(world, unit);
    if (rules.roles[world.totals[id].role].raises != kNone) world.raisers.push_back(id);
  }
  remeasure_sleepers(world);
}

}  // namespace skerry
