// What units have done with each ability, and how long they have had each status.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// For one unit, or for many together. It goes by name, as reports do.
struct AbilityRecord {
  AbilityTotals attack;
  NameMap<AbilityTotals> abilities;
  NameMap<double> status_seconds;
  double seconds_alive = 0;

  void add(const AbilityRecord& other);
  double share_of(double seconds) const {
    return seconds_alive > 0 ? std::min(seconds / seconds_alive, 1.0) : 0;
  }
};

AbilityRecord ability_record_of(const World& world, UnitId id);

}  // namespace skerry
