// The fallen leave the lists of the awake; raisers and triggers bring in the new.
#include "core/hash.hpp"
#include "sim/systems/arrivals.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

void note_defeat(World& world, const Group& group) {
  if (group.is_target) --world.targets_left;
  if (group.team != Team::enemy) return;
  if (group.can_sleep()) ++world.camps_cleared;
  world.emit({.type = EventType::cleared, .position = group.home.position, .name = group.name});
}

// With no player to follow, the squad fights on as a charging group would.
void reform_squad(World& world) {
  while (!world.player_is_alive() && !world.squad.members.empty()) {
    const Unit& member = world.units[world.squad.members.back()];
    set_duty(world, member, Duty::charge);
    think_soon(world, member);
  }
  assign_slots(world);
}

[[gnu::noinline]] void bury_fallen(World& world) {
  std::vector<UnitId>& fallen = world.scratch.fallen;
  std::ranges::sort(fallen);
  remove_units(world, fallen);
  std::vector<GroupId>& bereaved = world.scratch.groups;
  bereaved.clear();
  for (const UnitId id : fallen) {
    const Unit& unit = world.units[id];
    bereaved.push_back(unit.group);
    if (world.role_of(unit).raisable && !world.totals[id].was_raised && unit.duty != Duty::player) {
      world.corpses.push_back(id);
    }
  }
  fallen.clear();
  std::ranges::sort(bereaved);
  bereaved.erase(std::ranges::unique(bereaved).begin(), bereaved.end());
  for (const GroupId id : bereaved) {
    if (id == kNone) {
      reform_squad(world);
    } else if (world.groups[id].living == 0) {
      note_defeat(world, world.groups[id]);
    } else {
      assign_orbit(world, world.groups[id]);
    }
  }
}

// The risen join the raiser's group, so it must be able to stand where they do.
bool can_raise(const World& world, const Unit& raiser, const Unit& corpse) {
  return corpse.team == raiser.team && is_within(raiser, corpse, raiser.stats.range) &&
         walkable_for(world, raiser).contains(corpse.cell);
}

void raise(World& world, UnitId raiser, UnitId fallen) {
  const GroupId group = world.units[raiser].group;
  const UnitId risen =
      arrive(world, {world.rules->roles[world.totals[raiser].role].raises, world.units[fallen].team,
                     group, world.units[fallen].spot(), hash_of(world.totals[fallen].key)});
  world.totals[risen].was_raised = true;
  if (group == kNone) {
    assign_slots(world);
  } else {
    change_mind(world, world.units[risen],
                [&](Mind& mind) { mind.post = world.units[raiser].post; });
    assign_orbit(world, world.groups[group]);
  }
  announce_arrivals(world, risen);
}

[[gnu::noinline]] void raise_fallen(World& world) {
  const std::size_t count = world.raisers.size();  // The risen may be raisers too.
  for (std::size_t i = 0; i < count; ++i) {
    const UnitId raiser = world.raisers[i];
    if (!world.units[raiser].awake) continue;
    std::erase_if(world.corpses, [&](UnitId fallen) {
      if (!can_raise(world, world.units[raiser], world.units[fallen])) return false;
      raise(world, raiser, fallen);
      return true;
    });
  }
}

}  // namespace

void spawn_and_compact(World& world) {
  if (!world.scratch.fallen.empty()) bury_fallen(world);
  if (!world.raisers.empty()) raise_fallen(world);
  if (!world.waiting_triggers.empty()) fire_triggers(world);
}

}  // namespace skerry
