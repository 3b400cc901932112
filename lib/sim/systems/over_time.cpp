// What happens by itself as time passes: beats of statuses and areas, regeneration, and ends.
#include "sim/systems/delivery.hpp"
#include "sim/systems/reactions.hpp"
#include "sim/systems/resolve.hpp"
#include "sim/systems/statuses.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

[[gnu::noinline]] void beat(World& world, ActiveStatus& active) {
  const StatusEntry& entry = world.rules->statuses[active.status];
  const double times = active.stacks * active.strength * world.power_of(world.units[active.source]);
  // A beat that falls in the tick in which the status ends, but after its end, is too late.
  const Microticks last = std::min(world.end_of_tick(), end_of(active));
  for (; active.next_beat <= last;
       active.next_beat = world.after(active.next_beat, entry.status.every)) {
    Hit hit{active.source, active.unit, times * entry.status.heal, active.ability, 0, world.now()};
    if (hit.amount > 0) add_heal(world, hit);
    if (entry.status.damage == 0) continue;
    hit.amount = damage_felt(world, world.units[active.unit], entry.damage_type,
                             times * entry.status.damage);
    add_hit(world, hit);
  }
}

[[gnu::noinline]] void sweep_areas(World& world) {
  for (GroundArea& area : world.areas) {
    for (; area.next_beat <= std::min(world.end_of_tick(), area.until);
         area.next_beat += area.every) {
      sweep_ground(world, area);
    }
  }
  std::erase_if(world.areas,
                [&](const GroundArea& area) { return area.until <= world.end_of_tick(); });
}

[[gnu::noinline]] void regenerate(World& world) {
  for (const Unit& unit : world.units) {
    if (unit.health == 1 || !unit.alive()) continue;
    const Profile& role = world.role_of(unit);
    const UnitId id = world.id_of(unit);
    if (role.regen == 0 ||
        world.now() < world.totals[id].hurt_at + world.microticks(role.regen_delay)) {
      continue;
    }
    add_heal(world,
             {id, id, role.regen * world.power_of(unit) / world.settings().tick_rate, kRegen});
  }
}

[[gnu::noinline]] void expire_summons(World& world) {
  for (const UnitId id : world.summons) {
    const Unit& unit = world.units[id];
    if (world.totals[id].expires_at > world.end_of_tick() || !unit.alive()) continue;
    set_hp(world, unit, 0);
    world.last_hp_change = world.tick;
    note_death(world, unit, kNone);
  }
}

[[gnu::noinline]] void strip_fallen(World& world) {
  for (const UnitId id : world.scratch.fallen) set_off_by_death(world, world.units[id]);
  hasten_last_summons(world);
  for (const UnitId id : world.scratch.fallen) {
    for (Shield& shield : world.shields.of(id)) shield.amount = 0;
    for (ActiveStatus& active : world.statuses.of(id)) {
      active.grants = {};
      end_applied(world, active);
    }
    review_auras(world, id);
  }
}

}  // namespace

void act_over_time(World& world) {
  if (!world.has_abilities && !world.has_regen) return;
  const Microticks end = world.end_of_tick();
  for (ActiveStatus& active : world.statuses.rows) {
    if (active.next_beat <= end) beat(world, active);
  }
  if (!world.areas.empty()) sweep_areas(world);
  if (world.has_regen) regenerate(world);
}

void wear_off(World& world) {
  if (!world.has_abilities) return;
  const Microticks end = world.end_of_tick();
  if (!world.summons.empty()) expire_summons(world);
  if (!world.scratch.fallen.empty()) strip_fallen(world);
  for (ActiveStatus& active : world.statuses.rows) {
    if (active.until <= end) end_applied(world, active);
  }
  for (Shield& shield : world.shields.rows) {
    if (shield.until <= end) shield.amount = 0;
  }
  if (!world.scratch.reviews.empty() || !world.scratch.refits.empty()) settle_statuses(world, end);
}

}  // namespace skerry
