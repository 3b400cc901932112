// The fallen leave the lists of the awake; abilities and triggers bring in the new.
#include "sim/systems/formation.hpp"
#include "sim/systems/summons.hpp"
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
    const UnitTotals& totals = world.totals[id];
    if (world.role_of(unit).raisable && !totals.was_raised && totals.killed_by != kNone &&
        unit.duty != Duty::player) {
      world.corpses.push_back(id);
    }
  }
  fallen.clear();
  sort_and_thin(bereaved);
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

}  // namespace

void spawn_and_compact(World& world) {
  // Summons come first, so that a group which gains some as it falls is not defeated.
  if (!world.scratch.summonings.empty()) bring_summons(world);
  if (!world.scratch.fallen.empty()) bury_fallen(world);
  if (world.triggers_held.has(AbilityTrigger::corpse) && !world.corpses.empty()) use_corpses(world);
  if (!world.waiting_triggers.empty()) fire_triggers(world);
}

}  // namespace skerry
