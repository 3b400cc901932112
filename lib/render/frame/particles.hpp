// Sparks, motes, embers and shards. Each one's place follows from its effect's key and age alone,
// so they are smooth at any speed, need no memory, and cannot touch the battle.
#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"

namespace skerry {

void draw_particles(Canvas& canvas, const Snapshot& snapshot);

}  // namespace skerry
