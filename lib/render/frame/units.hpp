// Units and projectiles. The squad's team is round and the enemy angular, so that the two can be
// told apart without colour.
#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"

namespace skerry {

inline constexpr Color kEmptyBar = rgb(0x1c2026);

/// In pixels. A smaller unit would be hidden by its own bar and figures.
inline constexpr float kLegibleRadius = 5;

void draw_figure(Canvas& canvas, const View& view, const UnitSprite& figure);
void draw_missile(Canvas& canvas, const View& view, const Missile& missile);

/// Above the unit. Enemies and small units have one only when hurt, or a crowd would be all bars.
void draw_health_bar(Canvas& canvas, const View& view, const UnitSprite& figure);

/// Its role's letter, and a dot for each status. They go over all bodies and effects.
void draw_letter(Canvas& canvas, const View& view, const UnitSprite& figure);

/// Black or white, whichever stands out on a colour.
Color ink_on(Color color);

/// A bar that is filled from the left, with a shield after the health.
void draw_bar(Canvas& canvas, Box box, float share, Color color, float shield = 0);

}  // namespace skerry
