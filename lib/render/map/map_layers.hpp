// What a map shows of each cell, and in which colour.
#pragma once

#include <string>

#include "island/island.hpp"
#include "render/map/map_palette.hpp"

namespace skerry {

enum class MapLayer : std::uint8_t { biome, elevation, moisture, terrain, cells, distance };
inline constexpr auto kMapLayerNames = std::to_array<std::string_view>(
    {"biome", "elevation", "moisture", "terrain", "cells", "distance"});
constexpr Names names_of(MapLayer /*unused*/) { return kMapLayerNames; }

struct Coloring {
  struct Class {
    Color color;
    std::string label;  ///< For the legend. Only the round steps of a scale have one.
    bool is_step = false;
  };

  std::string title;
  std::vector<Class> classes;
  std::vector<int> class_of;  ///< By cell.

  Color color_of(CellId cell) const {
    return classes[static_cast<std::size_t>(class_of[cell])].color;
  }
};

/// `start` is the cell from which distances are walked.
Coloring color_cells(const Island& island, MapLayer layer, CellId start);

}  // namespace skerry
