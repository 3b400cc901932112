// Whom a unit goes for, attacks and heals.
#pragma once

#include "sim/queries.hpp"

namespace skerry {

/// One who has been seen is not lost until it is this many times a unit's vision away.
inline constexpr float kTrackingShare = 1.25F;

/// An opponent, as a unit weighs it.
struct Prospect {
  enum class Access : std::uint8_t {
    easy,
    elusive,  ///< It outruns the unit, or stands beyond its leash.
    cut_off,  ///< No walk brings it within range.
  };

  UnitId id = kNone;
  Access access = Access::cut_off;
  float walk = kInfinity;  ///< Until it is in range.
};

Prospect weigh(World& world, const Unit& unit, UnitId id);

/// The opponent to go for, if it knows of any. It keeps its target until another is clearly better.
Prospect choose_opponent(World& world, const Unit& unit, Mind& mind, const Senses& senses);

/// The lower, the better a target is. `clump` needs a count, which is the caller's to make.
inline double score_of(Targeting targeting, const Unit& other, float squared_distance) {
  switch (targeting) {
    case Targeting::weakest: return other.hp;
    case Targeting::strongest: return -other.hp;
    case Targeting::most_hurt: return other.health;
    case Targeting::farthest: return -squared_distance;
    case Targeting::nearest:
    case Targeting::clump: break;
  }
  return 0;
}

/// Where the other comes in the unit's `prefers`; past its end if nowhere.
std::size_t preference_for(const World& world, const Unit& unit, const Unit& other);

/// Its share of health, with the heals that are on their way.
inline float health_once_tended(const World& world, const Unit& unit) {
  const UnitTotals& totals = world.totals[world.id_of(unit)];
  const bool is_tended = totals.heal_due_at >= world.now();
  return unit.health + (is_tended ? static_cast<float>(totals.heal_due / totals.full_hp) : 0);
}

/// The opponent in range that the unit's way of targeting picks, or none.
UnitId pick_victim(World& world, const Unit& unit);

/// The ally within a radius, or the healer itself, with the lowest share of its health, if that is
/// under the healer's `heal_until`. In a fight, a player under `heal_below` comes first, if the
/// battle would be lost with it. Heals that are on their way count as given. The player and the
/// squad count within `squad_radius` too.
UnitId pick_patient(const World& world, const Unit& healer, float radius, float squad_radius = 0);

/// Whether a healer faces an opponent with nobody beside it who can fight, and has nothing to gain
/// by lasting. Such a one neither runs nor heals, or the battle would never end.
bool is_beaten(const World& world, const Unit& healer);

}  // namespace skerry
