#include "render/map/map_layers.hpp"

#include <fmt/format.h>

#include "island/walks.hpp"
#include "render/map/surface.hpp"
#include "stats/histogram.hpp"

namespace skerry {
namespace {

// Each gets steadily lighter or darker, so that it also reads in grey.
using Ramp = std::array<Color, 5>;
constexpr Ramp kHeightRamp{rgb(0x2f6b45), rgb(0x7fa257), rgb(0xc9b670), rgb(0xe6d3b5),
                           rgb(0xffffff)};
constexpr Ramp kMoistureRamp{rgb(0xfbf0cf), rgb(0xd9dc94), rgb(0x8cc489), rgb(0x3d9c85),
                             rgb(0x0f6360)};
constexpr Ramp kWalkRamp{rgb(0xfff7c2), rgb(0xfcc665), rgb(0xee8049), rgb(0xb8406a), rgb(0x5b2a70)};

constexpr std::array<Color, kTerrainNames.size()> kTerrainColors{
    rgb(0xb5cf7e), rgb(0x2f7a4a), rgb(0xedcb86), rgb(0xe4e2e6), rgb(0x80689a)};

std::string in_words(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  return words;
}

// The classes so far are for the land. Water takes one more.
template <class ClassOf>
void classify(Coloring& coloring, const Island& island, ClassOf class_of_land) {
  const auto water = static_cast<int>(coloring.classes.size());
  coloring.classes.push_back({biome_color(Biome::ocean), "water"});
  coloring.class_of.assign(island.cells.size(), water);
  for (const CellId cell : island.land) coloring.class_of[cell] = class_of_land(cell);
}

// From 0 to `top`, with `marks` labelled parts of four steps each.
class Steps {
 public:
  Steps(float top, int marks) : top_(top), count_(4 * marks) {}

  int step_of(float value) const {
    return std::min(static_cast<int>(value / top_ * static_cast<float>(count_)), count_ - 1);
  }

  Coloring coloring(std::string title, const Ramp& ramp) const {
    Coloring result{std::move(title), {}, {}};
    for (int step = 0; step < count_; ++step) {
      const float along = static_cast<float>(4 * step) / static_cast<float>(count_ - 1);
      const std::size_t stop = std::min(static_cast<std::size_t>(along), ramp.size() - 2);
      const float from = top_ * static_cast<float>(step) / static_cast<float>(count_);
      result.classes.push_back({mix(ramp[stop], ramp[stop + 1], along - static_cast<float>(stop)),
                                step % 4 == 0 ? fmt::format("{:.3g}", from) : "", true});
    }
    result.title += fmt::format(", 0 to {:.3g}", top_);
    return result;
  }

 private:
  float top_;
  int count_;
};

Coloring color_by_share(const Island& island, const char* title, const Ramp& ramp,
                        float Cell::*member) {
  const Steps steps(1, 5);
  Coloring coloring = steps.coloring(title, ramp);
  classify(coloring, island,
           [&](CellId cell) { return steps.step_of(island.cells[cell].*member); });
  return coloring;
}

Coloring color_by_walk(const Island& island, CellId start) {
  const std::vector<float> walks = walking_distances(island, start);
  float farthest = island.mesh->spacing;
  for (const float walk : walks) farthest = walk < kInfinity ? std::max(farthest, walk) : farthest;
  const auto part = static_cast<float>(round_step(farthest / 7));
  const float marks = std::ceil(farthest / part);
  const Steps steps(part * marks, static_cast<int>(marks));
  Coloring coloring = steps.coloring("walk from the start", kWalkRamp);
  const auto cut_off = static_cast<int>(coloring.classes.size());
  coloring.classes.push_back({rgb(0x9a9da3), "out of reach"});
  classify(coloring, island, [&](CellId cell) {
    return walks[cell] < kInfinity ? steps.step_of(walks[cell]) : cut_off;
  });
  return coloring;
}

Coloring color_by_terrain(const Island& island) {
  Coloring coloring;
  for (std::size_t i = 0; i < kTerrainNames.size(); ++i) {
    coloring.classes.push_back({kTerrainColors[i], std::string(kTerrainNames[i])});
  }
  classify(coloring, island,
           [&](CellId cell) { return static_cast<int>(island.cells[cell].terrain); });
  return coloring;
}

Coloring color_by_biome(const Island& island) {
  Coloring coloring;
  for (std::size_t i = 0; i < kBiomeNames.size(); ++i) {
    coloring.classes.push_back({biome_color(Biome(i)), in_words(kBiomeNames[i])});
  }
  for (const Cell& cell : island.cells) coloring.class_of.push_back(static_cast<int>(cell.biome));
  return coloring;
}

Coloring color_by_water(const Island& island) {
  Coloring coloring{"",
                    {{rgb(0xe9e2cb), "land"},
                     {rgb(0xcdb987), "coast"},
                     {rgb(0x7dbbd9), "lake"},
                     {rgb(0x4678a6), "ocean"}},
                    {}};
  for (const Cell& cell : island.cells) {
    coloring.class_of.push_back(cell.water ? 2 + int{cell.ocean} : int{cell.coast});
  }
  return coloring;
}

}  // namespace

Coloring color_cells(const Island& island, MapLayer layer, CellId start) {
  switch (layer) {
    case MapLayer::elevation:
      return color_by_share(island, "elevation", kHeightRamp, &Cell::elevation);
    case MapLayer::moisture:
      return color_by_share(island, "moisture", kMoistureRamp, &Cell::moisture);
    case MapLayer::terrain: return color_by_terrain(island);
    case MapLayer::cells: return color_by_water(island);
    case MapLayer::distance: return color_by_walk(island, start);
    case MapLayer::biome: break;
  }
  return color_by_biome(island);
}

}  // namespace skerry
