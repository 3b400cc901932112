#include "level/export/geojson.hpp"

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "island/graph.hpp"
#include "level/export/landmarks.hpp"
#include "os/json.hpp"
#include "render/map/map_layers.hpp"
#include "render/map/surface.hpp"

namespace skerry {
namespace {

class GeoWriter {
 public:
  GeoWriter(const Island& island, std::uint64_t seed)
      : island_(island),
        mesh_(*island.mesh),
        writer_({{"type", "FeatureCollection"},
                 {"bbox", {0, 0, json_float(mesh_.size), json_float(mesh_.size)}},
                 {"skerry",
                  {{"format", kFormatVersion},
                   {"rules", kRulesVersion},
                   {"seed", std::to_string(seed)}}}}) {}

  // From the back, since web maps draw the features in order.
  std::string write(const World& world) {
    writer_.begin_list("features");
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) add_cell(cell);
    add_shores();
    add_rivers();
    for (const Landmark& landmark : list_landmarks(world)) add_landmark(landmark);
    return writer_.finish();
  }

 private:
  Json position(Point2 point) const {
    const double latitude = std::round((widen(mesh_.size) - widen(point.y)) * 1e10) / 1e10;
    return {json_float(point.x), json_number(latitude)};
  }

  Json line(const std::vector<Point2>& points) const {
    return json_list(points, [&](Point2 point) { return position(point); });
  }

  // Reversed, since the outside of a polygon must go anticlockwise, and closed.
  Json ring(const Ring& corners) const {
    std::vector<Point2> points = gather(mesh_.corners, corners);
    points.push_back(points.front());
    std::ranges::reverse(points);
    return line(points);
  }

  void add(std::string_view type, const Json& coordinates, const Json& properties) {
    writer_.add_item({{"type", "Feature"},
                      {"properties", properties},
                      {"geometry", {{"type", type}, {"coordinates", coordinates}}}});
  }

  void add_cell(CellId id) {
    const Cell& cell = island_.cells[id];
    Ring corners;
    for (const Side& side : mesh_.sides[id]) corners.push_back(side.corner);
    add("Polygon", Json::array({ring(corners)}),
        {{"kind", "cell"},
         {"cell", id},
         {"biome", name_of(cell.biome)},
         {"terrain", terrain_name(cell)},
         {"water", cell.water},
         {"reachable", island_.reachable(id)},
         {"elevation", widen(cell.elevation)},
         {"moisture", widen(cell.moisture)},
         {"fill", to_hex(biome_color(cell.biome))},
         {"fill-opacity", 1},
         {"stroke-width", 0}});
  }

  void add_shores() {
    for (const Tract& tract :
         tracts_where(mesh_, [&](CellId id) { return !island_.cells[id].water; })) {
      for (const Ring& corners : tract.rings) add("LineString", ring(corners), {{"kind", "shore"}});
    }
  }

  // A feature for each stretch between two joins, since only that has one width.
  void add_rivers() {
    std::vector<bool> written(island_.corners.size());
    for (const River& river : island_.rivers) {
      for (auto first = river.corners.begin();
           first + 1 < river.corners.end() && !written[*first];) {
        const std::uint32_t flow = island_.corners[*first].flow;
        const auto widens = [&](CornerId corner) { return island_.corners[corner].flow != flow; };
        const auto last = std::find_if(first, river.corners.end() - 1, widens);
        written[*first] = true;
        add("LineString", line(gather(mesh_.corners, {first, last + 1})),
            {{"kind", "river"},
             {"flow", flow},
             {"width", widen(island_.river_width_at(*first))},
             {"stroke", to_hex(kFreshWater)}});
        first = last;
      }
    }
  }

  void add_landmark(const Landmark& landmark) {
    Json properties = {{"kind", name_of(landmark.kind)}, {"name", landmark.name}};
    properties.update(properties_json(landmark, 1));
    if (landmark.area.empty()) {
      add("Point", position(landmark.position), properties);
    } else {
      const auto polygon = [&](const Tract& tract) {
        return json_list(tract.rings, [&](const Ring& corners) { return ring(corners); });
      };
      add("MultiPolygon", json_list(landmark.area, polygon), properties);
    }
    if (landmark.route.size() < 2) return;
    std::vector<Point2> loop = landmark.route;
    loop.push_back(loop.front());
    add("LineString", line(loop), {{"kind", "route"}, {"name", landmark.name}});
  }

  const Island& island_;
  const Mesh& mesh_;
  JsonWriter writer_;
};

}  // namespace

std::string island_geojson(const World& world, std::uint64_t seed) {
  return GeoWriter(*world.island, seed).write(world);
}

}  // namespace skerry
