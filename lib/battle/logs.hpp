// A battle's course as text, one tick at a time.
#pragma once

#include <string>

#include "sim/world.hpp"

namespace skerry {

/// One line of JSON for each event of the last tick.
std::string event_lines(const World& world);

inline constexpr std::string_view kTraceHeader = "tick,id,role,team,x,y,vx,vy,hp,state,target\n";

/// One row of CSV for each unit that was awake in the last tick, as it stands after the tick.
std::string trace_rows(const World& world);

}  // namespace skerry
