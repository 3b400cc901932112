// Many small maps on one picture, each over its caption.
#pragma once

#include <string>
#include <vector>

#include "core/image.hpp"

namespace skerry {

class ContactSheet {
 public:
  /// Each caption has `lines` lines. The maps shrink from `side` if the sheet would be too large.
  ContactSheet(int count, int side, int lines);

  int map_side() const { return side_; }

  /// The sheet fills in rows, from the upper left. The caption's first line is its heading.
  void put(int index, const Image& map, const std::vector<std::string>& caption);
  const Image& image() const { return image_; }

 private:
  int line_height() const;
  int pitch_down() const;

  int columns_;
  int side_;
  int lines_;
  Image image_;
};

}  // namespace skerry
