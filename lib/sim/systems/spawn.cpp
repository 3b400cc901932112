// The fallen leave the lists of the awake; raisers and triggers bring in the new.
#include "core/hash.hpp"
#include "sim/footing.hpp"
#include "sim/systems/arrivals.hpp"
#include "sim/systems/squad.hpp"
#include "sim/systems/systems.hpp"
#include "sim/systems/targets.hpp"

namespace skerry {
namespace {

void defeat_group(World& world, GroupId id) {
  Group& group = world.groups[id];
  group.status = Group::Status::defeated;
  std::erase(world.awake_groups, id);
  std::erase(world.sleeping_groups[group.team], id);
  if (group.is_target) --world.targets_left;
  if (group.team != Team::enemy) return;
  if (group.can_sleep()) ++world.camps_cleared;
  world.emit({.type = EventType::cleared, .position = group.home.position, .name = group.name});
}

// With no player to follow, the squad fights on as a charging group would.
void reform_squad(World& world) {
  std::vector<UnitId>& members = world.squad.members;
  std::erase_if(members, [&](UnitId id) { return !world.units[id].alive(); });
  if (!world.player_is_alive()) {
    for (const UnitId id : members) {
      world.units[id].duty = Duty::charge;
      reconsider(world, world.units[id]);
    }
    members.clear();
  }
  assign_slots(world);
}

// It moves whole stretches of the list, and never looks at the units, who lie all over memory.
void remove_sorted(std::vector<UnitId>& ids, std::span<const UnitId> unwanted) {
  auto kept_end = ids.begin();
  auto rest = ids.begin();
  const auto keep_up_to = [&](auto end) {
    kept_end = kept_end == rest ? end : std::copy(rest, end, kept_end);
  };
  for (const UnitId id : unwanted) {
    const auto found = std::lower_bound(rest, ids.end(), id);
    if (found == ids.end() || *found != id) continue;
    keep_up_to(found);
    rest = found + 1;
  }
  ids.erase(kept_end, rest);
}

[[gnu::noinline]] void bury_fallen(World& world) {
  std::vector<UnitId>& fallen = world.scratch.fallen;
  std::ranges::sort(fallen);
  for (std::vector<UnitId>& team : world.awake.values) remove_sorted(team, fallen);
  bool squad_changed = false;
  for (const UnitId id : fallen) {
    Unit& unit = world.units[id];
    vacate(world, unit);
    unit.awake = false;
    --world.living[unit.team];
    squad_changed |= unit.group == kNone;
    if (unit.group != kNone && --world.groups[unit.group].living == 0) {
      defeat_group(world, unit.group);
    }
    if (world.role_of(unit).raisable && !world.totals[id].was_raised && unit.duty != Duty::player) {
      world.corpses.push_back(id);
    }
  }
  remove_sorted(world.raisers, fallen);
  fallen.clear();
  if (squad_changed) reform_squad(world);
}

// The risen join the raiser's group, so it must be able to stand where they do.
bool can_raise(const World& world, const Unit& raiser, const Unit& corpse) {
  return corpse.team == raiser.team &&
         distance_squared(raiser.position, corpse.position) <= square(raiser.stats.range) &&
         walkable_for(world, raiser).contains(corpse.cell);
}

[[gnu::noinline]] void raise_fallen(World& world) {
  const std::size_t count = world.raisers.size();  // The risen may be raisers too.
  for (std::size_t i = 0; i < count; ++i) {
    const UnitId raiser = world.raisers[i];
    if (!world.units[raiser].awake) continue;
    std::erase_if(world.corpses, [&](UnitId fallen) {
      const Unit corpse = world.units[fallen];
      if (!can_raise(world, world.units[raiser], corpse)) return false;
      const UnitId risen = add_unit(
          world, {world.rules->roles[world.totals[raiser].role].raises, corpse.team,
                  world.units[raiser].group, corpse.spot(), hash_of(world.totals[fallen].key)});
      world.totals[risen].was_raised = true;
      if (world.units[risen].duty != Duty::squad) {
        world.units[risen].post = world.units[raiser].post;
      }
      return true;
    });
  }
}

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

bool is_due(const World& world, const Trigger& trigger) {
  if (trigger.tick > 0) return world.tick >= trigger.tick;
  if (trigger.defeated) return is_defeated(world, *trigger.defeated);
  if (trigger.captured != kNone) return world.zones[trigger.captured].owner == Team::squad;
  return world.camps_cleared >= trigger.camps_cleared;
}

void fire(World& world, const Trigger& trigger) {
  world.emit({.type = EventType::trigger, .name = trigger.name});
  world.last_progress = world.tick;
  if (trigger.perk != kNone && !world.perks_held[trigger.perk]) {
    world.perks_held[trigger.perk] = true;
    update_roles(world);
  }
  if (trigger.recruit != kNone) enlist(world, {&trigger.recruit, 1});
  if (trigger.spawn != kNone) {
    field_group(world, trigger.spawn);
    mark_if_target(world, trigger.spawn);
  }
}

}  // namespace

void fire_triggers(World& world) {
  std::erase_if(world.waiting_triggers, [&](std::uint32_t index) {
    const Trigger& trigger = world.rules->triggers[index];
    if (!is_due(world, trigger)) return false;
    fire(world, trigger);
    return true;
  });
}

void spawn_and_compact(World& world) {
  if (!world.scratch.fallen.empty()) bury_fallen(world);
  if (!world.raisers.empty()) raise_fallen(world);
  if (!world.waiting_triggers.empty()) fire_triggers(world);
}

}  // namespace skerry
