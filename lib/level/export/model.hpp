// The island as triangles in space.
#pragma once

#include <array>
#include <string>

#include "core/color.hpp"
#include "island/island.hpp"

namespace skerry {

/// The height of elevation 1, as a share of the map's side.
inline constexpr float kPeakHeight = 0.1F;

using Vec3 = std::array<float, 3>;

/// With y up: the map's x and y are x and z.
Vec3 in_space(const Mesh& mesh, Point2 place, float elevation);

/// The triangles of one material. They go anticlockwise, seen from above.
struct ModelPart {
  std::string name;
  Color color;
  bool shiny = false;
  std::vector<Vec3> positions;
  std::vector<Vec3> normals;
  std::vector<std::uint32_t> indices;
};

/// A part for each biome that the island has. Together they cover the map without a crack.
std::vector<ModelPart> model_ground(const Island& island);

/// Strips that lie just above the ground. It has no triangles if there are no rivers.
ModelPart model_rivers(const Island& island);

}  // namespace skerry
