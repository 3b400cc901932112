// What simrun says when it is asked why: of one unit, or of a replay that is run again.
#pragma once

#include "replay/divergence.hpp"
#include "report/table.hpp"

namespace skerry {

/// Of a unit that exists, in a battle that keeps its events.
std::string inspection_json(const Battle& battle, UnitId id);
std::string inspection_text(const Battle& battle, UnitId id, Style style);

/// The same facts as a flat list of names and values.
std::vector<std::pair<std::string, std::string>> inspection_rows(const Battle& battle, UnitId id);

struct Verification {
  const Replay* replay;
  std::optional<Divergence> divergence;
  FinalResult today;
};

std::string verification_json(const Verification& verification);
std::string verification_text(const Verification& verification, Style style);

}  // namespace skerry
