// Statuses, casts, auras and areas on the ground.
#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"

namespace skerry {

inline constexpr Color kPlainStatus = rgb(0xd8d8d8);

Color color_of(const Stage& stage, AbilityId ability, const Actor& owner);

/// Fills in the snapshot's areas, its key, and its figures' statuses. It must have its figures.
void read_abilities(Snapshot& snapshot, const Stage& stage, const Scene& scene);

/// They lie under the units.
void draw_areas(Canvas& canvas, const Snapshot& snapshot);

}  // namespace skerry
