// Battles as one HTML file that plays them. The page runs no rule: it is given what to draw.
#pragma once

#include "render/output/renderer.hpp"

namespace skerry {

/// `render` is what `plan_render` gave for the sources. Throws InputError if they are too large.
std::string viewer_page(std::span<const BattleSource> sources, const RenderResult& render,
                        int threads);

}  // namespace skerry
