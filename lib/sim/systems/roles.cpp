// The roles as perks and commands have changed them.
#include "sim/systems/formation.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {

[[gnu::noinline]] void update_roles(World& world) {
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
  world.largest_rally = {};
  for (std::uint32_t row = 0; row < world.roles.size(); ++row) {
    const Role& role = world.roles[row];
    const bool is_enemy = static_cast<Standing>(row % kStandings) == Standing::enemy;
    float& largest = world.largest_rally[is_enemy ? Team::enemy : Team::squad];
    if (role.rally_cohesion > 0) largest = std::max(largest, role.rally_radius);
  }
  refit_units(world);
  assign_slots(world);
}

void amend_rules(World& world, const Rulebook& rules, CommandId command) {
  const std::vector<Role> before = world.roles;
  world.rules = &rules;
  world.squad.command = command;
  update_roles(world);
  for (const Unit& unit : world.units) {
    const bool has_changed = numbers_of(world.role_of(unit)) != numbers_of(before[unit.role_row]);
    if (unit.awake && has_changed) think_soon(world, unit);
  }
  for (Group& group : world.groups) assign_orbit(world, group);
}

}  // namespace skerry
