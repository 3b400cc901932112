#pragma once

#include <optional>
#include <string>

#include "sim/unit.hpp"

namespace skerry {

enum class EventType : std::uint8_t {
  spawn,
  wake,
  sleep,
  state,
  attack,
  hit,
  heal,
  death,
  ability,
  command,
  pilot,
  cleared,
  capture,
  trigger,
  end,
  crit,
  miss,
  interrupt,
  status,
  status_end,
  shield,
  absorb,
};
inline constexpr auto kEventNames = std::to_array<std::string_view>(
    {"spawn",   "wake",      "sleep",  "state",      "attack",  "hit",     "heal", "death",
     "ability", "command",   "pilot",  "cleared",    "capture", "trigger", "end",  "crit",
     "miss",    "interrupt", "status", "status_end", "shield",  "absorb"});
constexpr Names names_of(EventType /*unused*/) { return kEventNames; }

/// Something that happened in a tick. Events are output only: no rule reads them.
struct Event {
  EventType type = EventType::spawn;
  UnitId unit = kNone;
  UnitId target = kNone;
  std::optional<double> amount = std::nullopt;
  std::optional<Point2> position = std::nullopt;
  std::string_view name = {};  ///< Good for as long as the world and its rulebook are.
  AbilityId ability = kNone;   ///< The one that caused it.
};

}  // namespace skerry
