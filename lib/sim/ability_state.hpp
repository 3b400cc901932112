// What abilities keep in the world from one tick to the next. `state.hpp` lists every member.
#pragma once

#include "sim/unit.hpp"

namespace skerry {

/// One unit's hold on one ability. It stays when the ability goes, and so do its timer and totals.
struct AbilitySlot {
  UnitId unit = kNone;
  std::uint32_t next = kNone;
  AbilityId ability = kNone;
  AbilityTrigger trigger = AbilityTrigger::ready;
  bool is_held = false;
  bool waits = false;  ///< Its `first` has yet to start.
  bool is_on = false;  ///< It is an aura whose `if` holds.
  int rolls = 0;
  Tick due_in = kNeverTick;  ///< Its owner considers it then, even without a thought.
  Microticks ready_at = 0;
  AbilityTotals totals;
};

/// The ways in which a status is held. Each comes and goes by itself.
enum class GrantKind : std::uint8_t { applied, own_aura, area_aura };

struct Grant {
  int stacks = 0;
  double strength = 1;
};

/// A status that a unit has, or with no stacks one that it has had.
struct ActiveStatus {
  UnitId unit = kNone;
  std::uint32_t next = kNone;
  StatusId status = kNone;
  int stacks = 0;
  Microticks until = kNever;  ///< The end of the stacks that were applied.
  Microticks next_beat = kNever;
  double strength = 1;
  UnitId source = kNone;  ///< Who gave it last, and with what.
  AbilityId ability = kNone;
  int serial = 0;  ///< The later it was given, the higher.
  Microticks since = 0;
  Microticks held_before = 0;  ///< In all, up to `since`.
  std::array<Grant, 3> grants;

  const Grant& grant(GrantKind kind) const { return grants[static_cast<std::size_t>(kind)]; }
  Grant& grant(GrantKind kind) { return grants[static_cast<std::size_t>(kind)]; }
};

struct Shield {
  UnitId unit = kNone;
  std::uint32_t next = kNone;
  UnitId source = kNone;
  AbilityId ability = kNone;
  double amount = 0;
  Microticks until = kNever;
};

/// One use of an ability on its way, with all that was settled at its release.
struct Payload {
  UnitId owner = kNone;
  AbilityId ability = kAttack;
  double damage = 0;
  double roll = 1;  ///< Scales the damage and its bonus: power, spread, crit, terrain and falloff.
  double heal = 0;
  float radius = 0;
  Affects affects = Affects::enemies;
  bool is_reaction = false;  ///< An event set it off, so it sets off no `hit` or `hurt`.
};

struct GroundArea {
  Payload payload;
  Point2 center;
  Microticks next_beat = 0;
  Microticks every = 0;
  Microticks until = 0;
  bool hurts = false;
};

/// What an event has set off, and what is released in the next tick.
struct Reaction {
  UnitId unit = kNone;
  AbilityId ability = kNone;
  UnitId target = kNone;  ///< None for `spawn`, which has yet to be tried.
  bool has_summoned = false;
};

}  // namespace skerry
