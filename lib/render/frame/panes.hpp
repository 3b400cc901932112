// Variants of one battle side by side, each under a heading that says when it parts from the first.
#pragma once

#include "render/canvas/canvas.hpp"
#include "render/frame/snapshot.hpp"
#include "replay/divergence.hpp"

namespace skerry {

inline constexpr std::size_t kMostPanes = 4;

struct PaneHeading {
  std::string label;
  std::optional<Divergence> divergence;  ///< From the first pane's battle.
};

class Panes {
 public:
  /// One pane is the whole frame. Two or three stand in a row, and four in a square.
  Panes(int width, int height, std::vector<PaneHeading> headings, bool hud);

  int pane_width() const { return pane_width_; }
  int pane_height() const { return pane_height_; }

  /// Puts the panes' pictures together.
  Image assemble(std::vector<Image> pictures, std::span<const Snapshot> snapshots) const;

 private:
  void draw_heading(Canvas& canvas, Point2 corner, std::size_t pane, double time) const;
  void mark_divergences(Image& picture, std::size_t pane, const Snapshot& snapshot) const;

  View frame_;
  std::vector<PaneHeading> headings_;
  int columns_ = 1;
  int gap_ = 0;
  int heading_height_ = 0;
  int pane_width_ = 0;
  int pane_height_ = 0;
};

}  // namespace skerry
