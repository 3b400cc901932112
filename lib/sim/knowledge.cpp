#include "sim/knowledge.hpp"

#include "core/hash.hpp"
#include "island/walks.hpp"
#include "sim/changes.hpp"
#include "sim/queries.hpp"
#include "sim/systems/formation.hpp"

namespace skerry {
namespace {

std::vector<UnitId> list_unknown_enemies(const World& world, const Sight& sight) {
  std::vector<UnitId> noticed;
  for (const UnitId id : world.awake[Team::squad]) {
    const Unit& unit = world.units[id];
    noticed.insert(noticed.end(), {unit.nearest, unit.target, taunter_of(world, unit)});
    if (world.is_alert(unit)) noticed.push_back(world.alert_of(unit).provoker);
  }
  sort_and_thin(noticed);
  std::vector<UnitId> unknown;
  for (const Unit& unit : world.units) {
    const UnitId id = world.id_of(unit);
    if (unit.team == Team::enemy && unit.alive() && !std::ranges::binary_search(noticed, id) &&
        !sight.sees(unit)) {
      unknown.push_back(id);
    }
  }
  return unknown;
}

// Unlike a death, this sets nothing off and leaves no body.
void erase_units(World& world, std::span<const UnitId> ids) {
  for (const UnitId id : ids) {
    set_hp(world, world.units[id], 0);
    for (AbilitySlot& slot : world.slots.of(id)) slot.is_held = slot.is_on = false;
    for (ActiveStatus& active : world.statuses.of(id)) {
      active = {.unit = id, .next = active.next, .status = active.status, .grants = {}};
    }
  }
  remove_units(world, ids);
  std::erase_if(world.reactions,
                [&](const Reaction& one) { return std::ranges::binary_search(ids, one.unit); });
  for (Group& group : world.groups) {
    if (group.is_fielded()) assign_orbit(world, group);
  }
}

}  // namespace

Sight::Sight(const World& world) : world_(&world) {
  for (const Unit& unit : world.units) {
    if (unit.team != Team::squad || !unit.alive()) continue;
    lookouts_.push_back(&unit);
    const Box seen = box_around(unit.position, unit.stats.vision);
    bounds_.add(seen.min);
    bounds_.add(seen.max);
  }
}

bool Sight::covers(Point2 place, float radius) const {
  if (bounds_.grown(radius).clamp(place) != place) return false;
  return std::ranges::any_of(lookouts_, [&](const Unit* lookout) {
    return distance_squared(lookout->position, place) <= square(lookout->stats.vision + radius) &&
           !(world_->rivers_hide && river_between(*world_->island, lookout->spot(), place));
  });
}

bool Sight::sees(const Unit& enemy) const {
  return !is_hidden(*world_, enemy) && covers(enemy.position);
}

void keep_what_squad_knows(World& fork) {
  fork.seed = hash_of(std::string_view("guess"), fork.tick);
  fork.keeps_events = false;
  fork.waiting_triggers.clear();
  fork.targets_left = kMaxUnits;  // It cannot tell that these are the last.
  fork.scratch.paths.forget();    // Of two equal ways, which is found depends on who asked before.

  const Sight sight(fork);
  std::erase_if(fork.projectiles, [&](const Projectile& shot) {
    return shot.team == Team::enemy && !sight.covers(shot.position);
  });
  std::erase_if(fork.areas, [&](const GroundArea& area) {
    return !sight.covers(area.center, area.payload.radius);
  });
  erase_units(fork, list_unknown_enemies(fork, sight));
}

}  // namespace skerry
