// What one system leaves for a later one in the same tick.
#pragma once

#include <vector>

#include "sim/ability_state.hpp"

namespace skerry {

/// Damage after armour, or healing, that *resolve* has yet to apply.
struct Hit {
  UnitId from = kNone;
  UnitId to = kNone;
  double amount = 0;
  AbilityId ability = kAttack;
  std::uint32_t order = 0;
  Microticks at = 0;       ///< Its exact moment, up to a tick before `World::now`.
  bool is_direct = false;  ///< It is no status's beat, and no regeneration.
  bool is_reaction = false;
  bool is_harmless =
      false;             ///< It only provokes: it was dodged, or it is an ability with no damage.
  bool is_blow = false;  ///< It is struck by hand, and so needs its striker alive at that moment.
};

/// An ability that has reached a unit, and whose other effects *resolve* has yet to apply.
struct Landing {
  UnitId owner = kNone;
  AbilityId ability = kNone;
  UnitId unit = kNone;
  Point2 origin;  ///< What a push is away from.
};

/// A jump or a push.
struct Shove {
  UnitId unit = kNone;
  Vec2 offset;
  std::uint32_t order = 0;
};

/// A release whose `then`, or whose summons, are still to come.
struct Sequel {
  UnitId owner = kNone;
  AbilityId ability = kNone;
  UnitId target = kNone;
  bool is_reaction = false;
};

/// How many a blast on one unit would catch, as of one tick.
struct BlastCount {
  Tick tick = 0;
  float radius = 0;
  int count = 0;
};

/// The kinds of help or control that have been aimed at one unit in one tick.
struct Claims {
  Tick tick = 0;
  std::uint64_t kinds = 0;
};

/// Buffers that hold nothing from one tick to the next, apart from their capacity and caches.
struct Scratch {
  std::vector<Hit> hits;
  std::vector<Hit> heals;
  std::vector<Hit> hits_on_doomed;  ///< On those who strike a blow, and may fall before it.
  std::vector<Landing> landings;
  std::vector<Shove> shoves;
  std::vector<Sequel> follow_ups;
  std::vector<Sequel> summonings;
  std::vector<UnitId> choosers;  ///< Those who consider their abilities in this tick.
  std::vector<UnitId> reviews;   ///< Those whose auras may have come on or gone off.
  std::vector<UnitId> refits;    ///< Those whose statuses have changed their role or abilities.
  std::vector<UnitId> fallen;
  std::vector<UnitId> ranked;
  std::vector<std::pair<Spot, std::uint64_t>> newcomers;  ///< Each with its key.
  std::vector<GroupId> groups;
  std::vector<std::uint32_t> rows;
  std::vector<RoleChange> changes;
  std::vector<BlastCount> blast_counts;  ///< By unit.
  std::vector<Claims> claims;            ///< By unit.
  PathFinder paths;
};

template <class T>
void sort_and_thin(std::vector<T>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

}  // namespace skerry
