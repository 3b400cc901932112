// The systems of a tick, in order. Those that only serve the others are in sim/crowd/.
#pragma once

#include "sim/changes.hpp"
#include "sim/queries.hpp"

namespace skerry {

void apply_input(World& world, const PlayerInput& input);
void wake(World& world);
void give_orders(World& world);  ///< The formation turns, and groups look round them.
void spread_auras(World& world);
void sense(World& world);
void decide(World& world);
void press_ability(World& world);
void use_abilities(World& world);  ///< Before anyone moves, so that all aim at the same positions.
void steer(World& world);
void move(World& world);
void collide(World& world);
void finish_substeps(World& world);  ///< Below 60 ticks a second, those three run again.
void attack(World& world);
void fly_projectiles(World& world);
void act_over_time(World& world);  ///< Statuses, areas on the ground, and regeneration.
void resolve(World& world);
void wear_off(World& world);
void spawn_and_compact(World& world);
void judge_objective(World& world);

// `step` is `begin_tick` and then each of these. The benchmark and some tests look in between.
struct System {
  std::string_view name;
  void (*run)(World&);
};
inline constexpr std::size_t kSystemCount = 17;
extern const std::array<System, kSystemCount> kSystems;
void begin_tick(World& world, const PlayerInput& input);

/// Fires each waiting trigger whose condition holds, in order of name.
void fire_triggers(World& world);

/// Works out `World::roles` from the perks held and the command given, and updates the units.
void update_roles(World& world);

/// The tick of a role's next thought after one in `tick`. Everyone with the same reaction thinks in
/// the same ticks, so nobody thinks first.
inline Tick next_thought(const World& world, Duration reaction, Tick tick) {
  const Microticks period = world.microticks(reaction);
  return period == 0 ? tick + 1 : first_tick_from((start_of(tick) / period + 1) * period);
}

/// Keeps the unit's group, or the squad, alert for a while from now.
inline void renew_alert(World& world, const Unit& unit) {
  constexpr Duration kAlertTime{2 * kMicro};
  world.alert_of(unit).until = world.tick + ticks_covering(kAlertTime, world.settings().tick_rate);
}

inline void rouse_members(World& world, const Group& group) {
  for_each_living(world, group, [&](UnitId id) { think_soon(world, world.units[id]); });
}

}  // namespace skerry
