#pragma once

#include "render/canvas.hpp"
#include "render/snapshot.hpp"

namespace skerry {

/// What the panels say of the battle as a whole.
struct Caption {
  std::string scenario;
  std::uint64_t seed = 0;
};

/// Fills in the snapshot's squad, command and objective.
void read_status(Snapshot& snapshot, const World& world);

/// The time and the objective at the top, the squad at the bottom, and the closing banner.
void draw_hud(Canvas& canvas, const Snapshot& snapshot, const Caption& caption);

}  // namespace skerry
