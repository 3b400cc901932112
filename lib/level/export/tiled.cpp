#include "level/export/tiled.hpp"

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "island/graph.hpp"
#include "island/ground.hpp"
#include "level/export/landmarks.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"
#include "render/map/map_layers.hpp"
#include "render/map/surface.hpp"

namespace skerry {
namespace {

constexpr int kRiverTile = kBiomeNames.size();
constexpr int kTileCount = kRiverTile + 1;
constexpr int kTilesetColumns = 6;
static_assert(kTileCount % kTilesetColumns == 0);

// In a layer, 0 is an empty place, so a tile's number is one more than its id.
constexpr int kFirstTileNumber = 1;

Json typed_properties(const Json& values) {
  Json list = Json::array();
  for (const auto& entry : values.items()) {
    const Json& value = entry.value();
    const char* number = value.is_number_float() ? "float" : "int";
    const char* other = value.is_boolean() ? "bool" : "string";
    list.push_back(
        {{"name", entry.key()}, {"type", value.is_number() ? number : other}, {"value", value}});
  }
  return list;
}

Json tileset_json(const std::string& file) {
  Json tiles = Json::array();
  for (int id = 0; id < kRiverTile; ++id) {
    const auto biome = static_cast<Biome>(id);
    const Cell cell{.biome = biome, .terrain = terrain_of(biome), .water = is_water(biome)};
    const Json values = {
        {"biome", name_of(biome)}, {"terrain", terrain_name(cell)}, {"water", cell.water}};
    tiles.push_back(
        {{"id", id}, {"type", name_of(biome)}, {"properties", typed_properties(values)}});
  }
  tiles.push_back({{"id", kRiverTile}, {"type", "river"}});
  return {{"firstgid", kFirstTileNumber},
          {"name", "biomes"},
          {"image", file},
          {"imagewidth", kTilesetColumns * kTilePixels},
          {"imageheight", kTileCount / kTilesetColumns * kTilePixels},
          {"tilewidth", kTilePixels},
          {"tileheight", kTilePixels},
          {"tilecount", kTileCount},
          {"columns", kTilesetColumns},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", std::move(tiles)}};
}

Json layer_json(int id, const char* name, const char* type) {
  return {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
          {"y", 0},   {"opacity", 1}, {"visible", true}};
}

// A tile is what lies at its middle.
class TileGrid {
 public:
  TileGrid(const Island& island, int side)
      : island_(island), side_(side), tile_(island.mesh->size / static_cast<float>(side)) {
    for (int row = 0; row < side; ++row) {
      throw_if_interrupted();
      for (int column = 0; column < side; ++column) {
        const Spot spot = island.locate({(static_cast<float>(column) + 0.5F) * tile_,
                                         (static_cast<float>(row) + 0.5F) * tile_});
        biomes_.push_back(kFirstTileNumber + static_cast<int>(island.cells[spot.cell].biome));
        rivers_.push_back(0);
        if (in_river(island, spot)) wet(column, row);
      }
    }
    for (const CornerId corner : river_corners(island)) trace_river(corner);
  }

  Json biome_layer(int id) const { return tile_layer(id, "biomes", biomes_); }
  Json river_layer(int id) const { return tile_layer(id, "rivers", rivers_); }

 private:
  Json tile_layer(int id, const char* name, const std::vector<int>& tiles) const {
    Json layer = layer_json(id, name, "tilelayer");
    layer.update({{"width", side_}, {"height", side_}});
    layer["data"] = tiles;
    return layer;
  }

  void wet(int column, int row) {
    const int index = row * side_ + column;
    const auto tile = static_cast<std::size_t>(index);
    if (is_water(static_cast<Biome>(biomes_[tile] - kFirstTileNumber))) return;
    rivers_[tile] = kFirstTileNumber + kRiverTile;
  }

  // A river narrower than a tile still gets an unbroken line of them, joined side to side.
  void trace_river(CornerId corner) {
    if (island_.corners[corner].downstream == kNoCorner) return;
    const Point2 from = island_.mesh->corners[corner];
    const Point2 to = island_.mesh->corners[island_.corners[corner].downstream];
    const auto tile_of = [&](float place) {
      return std::min(static_cast<int>(place / tile_), side_ - 1);
    };
    const int steps = static_cast<int>(4 * distance(from, to) / tile_) + 1;
    int row = tile_of(from.y);
    for (int step = 0; step <= steps; ++step) {
      const Point2 point = mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
      wet(tile_of(point.x), std::exchange(row, tile_of(point.y)));
      wet(tile_of(point.x), row);
    }
  }

  const Island& island_;
  int side_;
  float tile_;
  std::vector<int> biomes_;
  std::vector<int> rivers_;
};

// Objects are measured in pixels, and an outline from the object's own place.
class ObjectList {
 public:
  ObjectList(const Mesh& mesh, float scale) : mesh_(mesh), scale_(scale) {}

  void add(const Landmark& landmark) {
    const Json properties = typed_properties(properties_json(landmark, scale_));
    if (landmark.area.empty()) {
      add_object(landmark, name_of(landmark.kind))
          .update({{"point", true}, {"properties", properties}});
    }
    for (const Tract& tract : landmark.area) {
      add_object(landmark, name_of(landmark.kind))
          .update({{"polygon", outline(landmark, gather(mesh_.corners, tract.rings.front()))},
                   {"properties", properties}});
    }
    if (landmark.route.size() < 2) return;
    std::vector<Point2> loop = landmark.route;
    loop.push_back(loop.front());
    add_object(landmark, "route")["polyline"] = outline(landmark, loop);
  }

  const Json& json() const { return objects_; }

 private:
  Json pixels(float length) const { return json_number(widen(length * scale_)); }

  Json outline(const Landmark& landmark, const std::vector<Point2>& points) const {
    Json list = Json::array();
    for (const Point2 point : points) {
      const Vec2 offset = point - landmark.position;
      list.push_back({{"x", pixels(offset.x)}, {"y", pixels(offset.y)}});
    }
    return list;
  }

  Json& add_object(const Landmark& landmark, std::string_view type) {
    objects_.push_back({{"id", objects_.size() + 1},
                        {"name", landmark.name},
                        {"type", type},
                        {"x", pixels(landmark.position.x)},
                        {"y", pixels(landmark.position.y)},
                        {"width", 0},
                        {"height", 0},
                        {"rotation", 0},
                        {"visible", true}});
    return objects_.back();
  }

  const Mesh& mesh_;
  float scale_;
  Json objects_ = Json::array();
};

}  // namespace

std::string island_tiled(const World& world, std::uint64_t seed, int tiles,
                         const std::string& tileset_file) {
  const float scale = static_cast<float>(tiles * kTilePixels) / world.mesh().size;
  ObjectList objects(world.mesh(), scale);
  for (const Landmark& landmark : list_landmarks(world)) objects.add(landmark);
  Json object_layer = layer_json(3, "objects", "objectgroup");
  object_layer.update({{"draworder", "index"}, {"color", "#e0362c"}, {"objects", objects.json()}});

  Json map = {{"type", "map"},
              {"version", "1.8"},
              {"tiledversion", "1.8.0"},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              {"infinite", false},
              {"width", tiles},
              {"height", tiles},
              {"tilewidth", kTilePixels},
              {"tileheight", kTilePixels},
              {"nextlayerid", 4},
              {"nextobjectid", objects.json().size() + 1},
              {"properties", typed_properties({{"format", kFormatVersion},
                                               {"rules", kRulesVersion},
                                               {"seed", std::to_string(seed)},
                                               {"pixels_per_distance", widen(scale)}})},
              {"tilesets", Json::array({tileset_json(tileset_file)})}};
  const TileGrid grid(*world.island, tiles);
  map["layers"].push_back(grid.biome_layer(1));
  map["layers"].push_back(grid.river_layer(2));
  map["layers"].push_back(std::move(object_layer));
  return json_line(map);
}

Image tiled_tileset() {
  Image image(kTilesetColumns * kTilePixels, kTileCount / kTilesetColumns * kTilePixels);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int id = y / kTilePixels * kTilesetColumns + x / kTilePixels;
      image.at(x, y) = id == kRiverTile ? kFreshWater : biome_color(static_cast<Biome>(id));
    }
  }
  return image;
}

}  // namespace skerry
