// Waves, recruits and perks, each when its condition comes true.
#include "sim/systems/arrivals.hpp"
#include "sim/systems/formation.hpp"
#include "sim/systems/goals.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

// A terrain with no group on it was never defeated.
bool is_defeated(const World& world, const GroupChoice& choice) {
  if (choice.group != kNone) return world.groups[choice.group].status == Group::Status::defeated;
  bool any = false;
  for (GroupId id = 0; id < world.groups.size(); ++id) {
    const Group& group = world.groups[id];
    if (!group.is_among(choice, id)) continue;
    if (group.is_fielded()) return false;
    any |= group.status == Group::Status::defeated && group.first_member != kNone;
  }
  return any;
}

// The camps for which the island had no room count as cleared once all the others are.
bool has_cleared(const World& world, int camps) {
  if (world.camps_cleared >= camps) return true;
  return world.camps_cleared + camps_missing(world) >= camps &&
         std::ranges::none_of(world.groups, [](const Group& group) {
           return group.team == Team::enemy && group.can_sleep() && group.is_fielded();
         });
}

bool is_due(const World& world, const Trigger& trigger) {
  if (trigger.tick > 0) return world.tick >= trigger.tick;
  if (trigger.defeated) return is_defeated(world, *trigger.defeated);
  if (trigger.captured != kNone) return world.zones[trigger.captured].owner == Team::squad;
  return has_cleared(world, trigger.camps_cleared);
}

void fire(World& world, const Trigger& trigger) {
  world.emit({.type = EventType::trigger, .name = trigger.name});
  world.last_progress = world.tick;
  if (trigger.perk != kNone) world.perks_held[trigger.perk] = true;
  if (trigger.recruit != kNone) enlist(world, trigger.recruit);
  if (trigger.spawn != kNone) {
    field_group(world, trigger.spawn);
    mark_if_target(world, trigger.spawn);
  }
}

}  // namespace

int camps_missing(const World& world) {
  return std::max(
      world.settings().camps.count.value_or(0) - static_cast<int>(world.island->camps.size()), 0);
}

void fire_triggers(World& world) {
  const auto first = static_cast<UnitId>(world.units.size());
  bool gives_perk = false;
  const std::size_t fired = std::erase_if(world.waiting_triggers, [&](std::uint32_t index) {
    const Trigger& trigger = world.rules->triggers[index];
    if (!is_due(world, trigger)) return false;
    fire(world, trigger);
    gives_perk |= trigger.perk != kNone;
    return true;
  });
  if (fired == 0) return;
  // Each of these looks at the whole squad, so they run once however many triggers have fired.
  gives_perk ? update_roles(world) : assign_slots(world);
  put_in_slots(world, first);
  announce_arrivals(world, first);
  for (const std::vector<UnitId>& team : world.awake.values) {
    for (const UnitId id : team) think_soon(world, world.units[id]);
  }
}

}  // namespace skerry
