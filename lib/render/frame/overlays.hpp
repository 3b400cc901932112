// What the units see and intend, drawn over the battle.
#pragma once

#include <bitset>

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"

namespace skerry {

/// In the order in which they are drawn.
enum class Overlay : std::uint8_t { cells, trails, ranges, paths, slots, targets, states, vectors };
inline constexpr auto kOverlayNames = std::to_array<std::string_view>(
    {"cells", "trails", "ranges", "paths", "slots", "targets", "states", "vectors"});
constexpr Names names_of(Overlay /*unused*/) { return kOverlayNames; }

class Overlays {
 public:
  void add(Overlay overlay) { chosen_.set(static_cast<std::size_t>(overlay)); }
  void toggle(Overlay overlay) { chosen_.flip(static_cast<std::size_t>(overlay)); }
  bool has(Overlay overlay) const { return chosen_[static_cast<std::size_t>(overlay)]; }
  bool any() const { return chosen_.any(); }

  /// Adds names that are parted by commas, or `all`. Throws InputError for any other word.
  void add_list(std::string_view names);

 private:
  std::bitset<kOverlayNames.size()> chosen_;
};

Color force_color(Force force);
Color state_color(State state);

void draw_overlays(Canvas& canvas, const Stage& stage, const Snapshot& snapshot, Overlays overlays);

}  // namespace skerry
