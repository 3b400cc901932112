#include <fmt/format.h>

#include "core/version.hpp"
#include "level/file/island_file.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

// One item a line, which suits diff and grep; and no tree of a million cells is ever in memory.
class IslandWriter {
 public:
  explicit IslandWriter(const Island& island) : island_(island), mesh_(*island.mesh) {}

  std::string write(std::uint64_t seed, const Json& annotations) {
    put("{{\n  \"format\": {},\n  \"rules\": {},\n  \"seed\": \"{}\",\n  \"size\": {},\n"
        "  \"river_width\": {},\n  \"start\": ",
        kFormatVersion, kRulesVersion, seed, mesh_.size, island_.river_width);
    put_json(spot_json(island_.start));
    put_list("cells", island_.cells.size(), [&](CellId id) { put_cell(id); });
    put_list("corners", island_.corners.size(), [&](CornerId id) { put_corner(id); });
    put_list("rivers", island_.rivers.size(), [&](std::size_t id) {
      put(R"({{"corners":[{}]}})", fmt::join(island_.rivers[id].corners, ","));
    });
    put_list("camps", island_.camps.size(), [&](std::size_t id) {
      Json camp = spot_json(island_.camps[id].home);
      for (const auto& [role, count] : island_.camps[id].units.by_role) camp["units"][role] = count;
      if (annotations.contains("camps")) camp.update(annotations["camps"].at(id));
      put_json(camp);
    });
    for (const auto& list : annotations.items()) {
      if (list.key() == "camps") continue;
      put_list(list.key(), list.value().size(),
               [&](std::size_t id) { put_json(list.value()[id]); });
    }
    return std::move(text_ += "\n}\n");
  }

 private:
  template <class... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(text_), format, std::forward<Values>(values)...);
  }

  void put_json(const Json& json) {
    text_ += json_line(json);
    text_.pop_back();
  }

  template <class PutItem>
  void put_list(std::string_view key, std::size_t count, PutItem put_item) {
    put(",\n  \"{}\": [", key);
    for (std::uint32_t index = 0; index < count; ++index) {
      throw_if_interrupted();
      text_ += index == 0 ? "\n    " : ",\n    ";
      put_item(index);
    }
    text_ += count == 0 ? "]" : "\n  ]";
  }

  static Json spot_json(Spot spot) {
    return {{"position", json_point(spot.position)}, {"cell", spot.cell}};
  }

  void put_cell(CellId id) {
    const Cell& cell = island_.cells[id];
    std::vector<CornerId> corners;
    std::vector<CellId> neighbors;
    for (const Side& side : mesh_.sides[id]) corners.push_back(side.corner);
    mesh_.for_each_neighbor(id, [&](CellId neighbor) { neighbors.push_back(neighbor); });
    put(R"({{"site":[{},{}],"corners":[{}],"neighbors":[{}],"water":{},"ocean":{},"coast":{},)"
        R"("elevation":{},"moisture":{},"biome":"{}","terrain":"{}"}})",
        mesh_.sites[id].x, mesh_.sites[id].y, fmt::join(corners, ","), fmt::join(neighbors, ","),
        cell.water, cell.ocean, cell.coast, cell.elevation, cell.moisture, name_of(cell.biome),
        terrain_name(cell));
  }

  void put_corner(CornerId id) {
    put(R"({{"position":[{},{}],"elevation":{},"flow":{}}})", mesh_.corners[id].x,
        mesh_.corners[id].y, island_.corners[id].elevation, island_.corners[id].flow);
  }

  const Island& island_;
  const Mesh& mesh_;
  std::string text_;
};

}  // namespace

std::string write_island(const Island& island, std::uint64_t seed, const Json& annotations) {
  return IslandWriter(island).write(seed, annotations);
}

std::string write_island(const Island& island) {
  return write_island(island, island.seed, Json::object());
}

}  // namespace skerry
