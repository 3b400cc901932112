#include "level/export/model.hpp"

#include "render/map/map_layers.hpp"
#include "render/map/surface.hpp"

namespace skerry {
namespace {

constexpr Vec3 kStraightUp{0, 1, 0};

Vec3 unit_vector(Vec3 v) {
  const float size = std::sqrt(square(v[0]) + square(v[1]) + square(v[2]));
  return size > 0 ? Vec3{v[0] / size, v[1] / size, v[2] / size} : kStraightUp;
}

// Each cell is a fan of triangles. The vertices are numbered sites first, and then corners.
class GroundModel {
 public:
  explicit GroundModel(const Island& island) : island_(island), mesh_(*island.mesh) {
    for (CellId id = 0; id < mesh_.cell_count(); ++id) {
      positions_.push_back(in_space(mesh_, mesh_.sites[id], island.cells[id].elevation));
    }
    for (CornerId id = 0; id < mesh_.corner_count(); ++id) {
      positions_.push_back(in_space(mesh_, mesh_.corners[id], island.corners[id].elevation));
    }
    normals_.resize(positions_.size());
    for (const CellId cell : island.land) {
      for (const Side& side : mesh_.sides[cell]) add_normal(triangle(cell, side));
    }
  }

  ModelPart part(Biome biome) const {
    constexpr auto kUnused = std::numeric_limits<std::uint32_t>::max();
    ModelPart part{std::string(name_of(biome)), biome_color(biome), is_water(biome), {}, {}, {}};
    std::vector<std::uint32_t> index_in_part(positions_.size(), kUnused);
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) {
      if (island_.cells[cell].biome != biome) continue;
      for (const Side& side : mesh_.sides[cell]) {
        for (const std::uint32_t vertex : triangle(cell, side)) {
          if (index_in_part[vertex] == kUnused) {
            index_in_part[vertex] = static_cast<std::uint32_t>(part.positions.size());
            part.positions.push_back(positions_[vertex]);
            part.normals.push_back(is_water(biome) ? kStraightUp : unit_vector(normals_[vertex]));
          }
          part.indices.push_back(index_in_part[vertex]);
        }
      }
    }
    return part;
  }

 private:
  using Triangle = std::array<std::uint32_t, 3>;

  Triangle triangle(CellId cell, const Side& side) const {
    return {cell, mesh_.cell_count() + mesh_.end_of(cell, side), mesh_.cell_count() + side.corner};
  }

  // The cross product is as long as the triangle is large, so large ones count for more.
  void add_normal(Triangle triangle) {
    const auto edge = [&](std::size_t to, std::size_t axis) {
      return positions_[triangle[to]][axis % 3] - positions_[triangle[0]][axis % 3];
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const float value =
          edge(1, axis + 1) * edge(2, axis + 2) - edge(1, axis + 2) * edge(2, axis + 1);
      for (const std::uint32_t vertex : triangle) normals_[vertex][axis] += value;
    }
  }

  const Island& island_;
  const Mesh& mesh_;
  std::vector<Vec3> positions_;
  std::vector<Vec3> normals_;
};

// Every piece of a river lies within one of the ground's triangles, so none dips under a slope.
class RiverModel {
 public:
  explicit RiverModel(const Island& island) : island_(island), mesh_(*island.mesh) {}

  ModelPart build() {
    for (const CellId cell : island_.land) {
      for (const Side& side : mesh_.sides[cell]) cover(cell, side.corner, mesh_.end_of(cell, side));
    }
    return std::move(part_);
  }

 private:
  struct Place {
    Point2 position;
    float elevation;
  };

  Place at(CornerId corner) const {
    return {mesh_.corners[corner], island_.corners[corner].elevation};
  }

  // As far from a corner towards another place as the river reaches there.
  Place bank(CornerId corner, Place towards) const {
    const Place from = at(corner);
    const float reach =
        0.58F * island_.river_width_at(corner);  // These lines cross it at 60 degrees.
    const float t = reach / std::max(distance(from.position, towards.position), reach);
    return {mix(from.position, towards.position, t), mix(from.elevation, towards.elevation, t)};
  }

  void add(const std::array<Place, 3>& triangle) {
    constexpr float kLift = 0.002F;  // In elevation.
    for (const auto& [position, elevation] : triangle) {
      part_.indices.push_back(static_cast<std::uint32_t>(part_.positions.size()));
      part_.positions.push_back(in_space(mesh_, position, elevation + kLift));
      part_.normals.push_back(kStraightUp);
    }
  }

  void cover(CellId cell, CornerId first, CornerId second) {
    const Place site{mesh_.sites[cell], island_.cells[cell].elevation};
    const Corner& a = island_.corners[first];
    const Corner& b = island_.corners[second];
    if (a.downstream == second || b.downstream == first) {
      add({at(second), at(first), bank(first, site)});
      add({at(second), bank(first, site), bank(second, site)});
      return;
    }
    if (a.flow > 0) add({at(first), bank(first, site), bank(first, at(second))});
    if (b.flow > 0) add({at(second), bank(second, at(first)), bank(second, site)});
  }

  const Island& island_;
  const Mesh& mesh_;
  ModelPart part_{"river", kFreshWater, true, {}, {}, {}};
};

}  // namespace

Vec3 in_space(const Mesh& mesh, Point2 place, float elevation) {
  return {place.x, elevation * kPeakHeight * mesh.size, place.y};
}

std::vector<ModelPart> model_ground(const Island& island) {
  const GroundModel ground(island);
  std::vector<ModelPart> parts;
  for (std::size_t biome = 0; biome < kBiomeNames.size(); ++biome) {
    ModelPart part = ground.part(static_cast<Biome>(biome));
    if (!part.indices.empty()) parts.push_back(std::move(part));
  }
  return parts;
}

ModelPart model_rivers(const Island& island) { return RiverModel(island).build(); }

}  // namespace skerry
