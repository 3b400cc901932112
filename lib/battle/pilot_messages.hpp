// The two kinds of line that pass between simrun and an external pilot: see docs/bots.md.
#pragma once

#include "pilot/pilot.hpp"

namespace skerry {

/// What the squad's team knows, as a line of JSON. The first line also has the island and the
/// other things that never change.
std::string observation_line(const World& world, bool first);

struct Decision {
  PlayerInput input;
  std::optional<Point2> move_to;
  Tick ticks = 1;  ///< How long it holds.
};

inline constexpr std::size_t kLongestDecision = 1 << 16;

/// Throws InputError if there is none.
CommandId command_named(const std::string& name, const World& world);

/// Throws InputError, which says what is wrong with the line.
Decision parse_decision(std::string_view line, const World& world);

}  // namespace skerry
