// Strikes, heals and blasts take one tick. These keep them in sight for long enough to be read.
#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"

namespace skerry {

/// Adds the effects of a scene's tick, and drops those that are over.
void update_effects(std::vector<Effect>& effects, const Stage& stage, const Scene& scene);

/// All that an effect and its particles may cover.
Box bounds_of(const Effect& effect);

/// The marks that the fallen leave, which lie under the living.
void draw_fallen(Canvas& canvas, const Snapshot& snapshot);

void draw_effects(Canvas& canvas, const Snapshot& snapshot);

/// The hit points lost and restored, unless there are too many to read.
void draw_amounts(Canvas& canvas, const Snapshot& snapshot);

/// The names of abilities as they are cast or used, and crits and misses; as many as have room.
void draw_words(Canvas& canvas, const Snapshot& snapshot);

}  // namespace skerry
