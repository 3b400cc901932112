// The roles as perks and commands have changed them.
#include "sim/systems/squad.hpp"

#include "sim/crowd/gather.hpp"
#include "sim/footing.hpp"

namespace skerry {

void refit(World& world, UnitId id) {
  Unit& unit = world.units[id];
  UnitTotals& totals = world.totals[id];
  const Role& role = world.role_of(unit);
  if (role.hp != totals.full_hp) unit.hp = unit.hp / totals.full_hp * role.hp;
  totals.full_hp = role.hp;
  unit.radius = role.radius;
  world.largest_radius = std::max(world.largest_radius, role.radius);
  unit.enraged = unit.health < role.enrage.below;
  update_stats(world, unit);
  copy_role(world, unit);
}

void update_roles(World& world) {
  const Rulebook& rules = *world.rules;
  world.roles.resize(rules.roles.size() * kStandings);
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    world.roles[role_row(id, Standing::enemy)] = rules.roles[id].role;
    world.roles[role_row(id, Standing::ally)] = rules.roles[id].role;
  }
  for (PerkId perk = 0; perk < rules.perks.size(); ++perk) {
    if (!world.perks_held[perk]) continue;
    for (const auto& [id, change] : rules.perks[perk].changes) {
      apply(change, world.roles[role_row(id, Standing::ally)]);
    }
  }
  for (RoleId id = 0; id < rules.roles.size(); ++id) {
    Role& role = world.roles[role_row(id, Standing::squad_member)];
    role = world.roles[role_row(id, Standing::ally)];
    for (const RoleChange& change : rules.commands[world.squad.command].changes) {
      apply(change, role);
    }
  }
  world.any_role_rallies =
      std::ranges::any_of(world.roles, [](const Role& role) { return role.rally_cohesion > 0; });

  for (UnitId id = 0; id < world.units.size(); ++id) {
    if (world.units[id].team == Team::squad && world.units[id].alive()) refit(world, id);
  }
  assign_slots(world);
  // The distance at which a unit stops depends on its opponent's radius too.
  for (const std::vector<UnitId>& team : world.awake.values) {
    for (const UnitId id : team) reconsider(world, world.units[id]);
  }
}

}  // namespace skerry
