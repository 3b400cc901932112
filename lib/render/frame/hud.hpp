#pragma once

#include "render/frame/overlays.hpp"

namespace skerry {

inline constexpr Ink kHudPanel{rgb(0x10151c), 0.72F};
inline constexpr Ink kHudMuted{rgb(0xb9c4d0)};
inline constexpr float kHudMargin = 14;

/// Minutes, seconds and tenths.
std::string clock_text(double time);

/// Such as "VICTORY", and "Every target is defeated".
std::array<std::string_view, 2> banner_words(Ending ending);

/// What the autopilot is doing, and the squad's command.
std::string orders_text(const Snapshot& snapshot);

/// Fills in the snapshot's squad, command, plan and objective.
void read_status(Snapshot& snapshot, const Stage& stage, const Scene& scene);

/// The time and the objective at the top, the squad at the bottom, the keys to the overlays'
/// colours, and the closing banner.
void draw_hud(Canvas& canvas, const Stage& stage, const Snapshot& snapshot, Overlays overlays);

}  // namespace skerry
