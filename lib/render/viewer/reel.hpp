// A battle as data for the viewer. types.d.ts has the layout.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "replay/scene_source.hpp"

namespace skerry {

/// Lengths are written as whole numbers of `kPlaceStep`.
long in_steps(float length);
nlohmann::ordered_json in_steps(Point2 place);

/// Plays from tick 0, and records what lies between two times. `fought_over` grows to hold all
/// that the squad's team and its opponents came near. Throws InputError if that is too much for a
/// page that has so many battles.
nlohmann::ordered_json record_reel(SceneSource& scenes, double from, double to, std::size_t battles,
                                   Box& fought_over);

}  // namespace skerry
