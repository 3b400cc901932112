#include "island/stored.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "island/stages.hpp"

namespace skerry {
namespace {

std::string list_faults(const std::vector<IslandFault>& faults) {
  std::string text;
  for (const IslandFault& fault : faults) {
    text += fmt::format("{}{}: {}", text.empty() ? "" : "\n", fault.path(), fault.message);
  }
  return text;
}

class Restorer {
 public:
  explicit Restorer(const StoredIsland& stored) : stored_(stored) {}

  Island restore() {
    island_.mesh = std::make_shared<const Mesh>(restore_mesh(stored_));
    island_.seed = stored_.seed;
    restore_corners();
    restore_cells();
    restore_river_width();
    for (std::size_t index = 0; index < stored_.rivers.size(); ++index) restore_river(index);
    check_mouths();
    faults_.throw_if_any();

    index_island(island_);
    island_.start = dry_spot(stored_.start, {"start", kNoIndex, "position", {}});
    faults_.throw_if_any();
    for (std::size_t index = 0; index < stored_.camps.size(); ++index) restore_camp(index);
    faults_.throw_if_any();
    return std::move(island_);
  }

 private:
  float share(float value, const char* list, std::size_t index, const char* key) {
    if (!kShare.allow(value)) {
      faults_.add({list, index, key, fmt::format("expected 0 to 1, but found {}", value)});
    }
    return value;
  }

  void restore_corners() {
    for (std::size_t id = 0; id < stored_.corners.size(); ++id) {
      island_.corners.push_back({share(stored_.corners[id].elevation, "corners", id, "elevation")});
    }
  }

  void restore_cells() {
    for (std::size_t id = 0; id < stored_.cells.size(); ++id) {
      const StoredIsland::Cell& cell = stored_.cells[id];
      if (static_cast<std::size_t>(cell.biome) >= kBiomeNames.size()) {
        faults_.add({"cells", id, "biome", "there is no such biome"});
      }
      island_.cells.push_back({.elevation = share(cell.elevation, "cells", id, "elevation"),
                               .moisture = share(cell.moisture, "cells", id, "moisture"),
                               .biome = cell.biome,
                               .terrain = terrain_of(cell.biome),
                               .water = is_water(cell.biome)});
    }
    classify_water(island_);
    for (std::size_t id = 0; id < island_.cells.size(); ++id) {
      const Cell& cell = island_.cells[id];
      if (cell.ocean == (cell.biome == Biome::ocean)) continue;
      faults_.add({"cells", id, "biome",
                   cell.ocean
                       ? "water that joins the edge of the map is ocean, not lake"
                       : "water that is cut off from the edge of the map is lake, not ocean"});
    }
  }

  void restore_river_width() {
    island_.river_width = stored_.river_width;
    const double widest = kWidestRiver * stored_.size;
    if (positive(widest * (1 + 1e-6)).allow(stored_.river_width)) return;
    faults_.add({"river_width", kNoIndex, "",
                 fmt::format("expected above 0 and at most {:g}, but found {}", widest,
                             stored_.river_width)});
  }

  // Why a river cannot go from one corner to the next, if it cannot.
  std::string obstacle(CornerId from, CornerId to) const {
    const auto links = island_.mesh->corner_links[from];
    if (std::ranges::find(links, to) == links.end()) {
      return fmt::format("no cell edge joins corners {} and {}", from, to);
    }
    const CornerId known = island_.corners[from].downstream;
    if (known == kNoCorner || known == to) return {};
    return fmt::format("rivers do not fork, and from corner {} one already goes to {}", from,
                       known);
  }

  void restore_river(std::size_t index) {
    const std::vector<CornerId>& course = stored_.rivers[index].corners;
    if (course.size() < 2) {
      return faults_.add({"rivers", index, "corners", "a river needs at least 2 corners"});
    }
    for (std::size_t i = 0; i < course.size(); ++i) {
      std::string message;
      if (course[i] >= island_.corners.size()) {
        message = fmt::format("there is no corner {}; the last is {}", course[i],
                              island_.corners.size() - 1);
      } else if (i > 0) {
        message = obstacle(course[i - 1], course[i]);
      }
      if (!message.empty()) {
        return faults_.add({"rivers", index, fmt::format("corners[{}]", i), message});
      }
      if (i > 0) island_.corners[course[i - 1]].downstream = course[i];
      ++island_.corners[course[i]].flow;
    }
    island_.rivers.push_back({course});
  }

  // With no forks, a mouth from which nothing flows on also rules out loops.
  void check_mouths() {
    if (island_.rivers.size() < stored_.rivers.size()) return;
    for (std::size_t index = 0; index < island_.rivers.size(); ++index) {
      const CornerId mouth = island_.rivers[index].corners.back();
      if (!touches_water(island_, mouth)) {
        faults_.add({"rivers", index, "corners",
                     fmt::format("it ends at corner {}, which touches no water", mouth)});
      } else if (island_.corners[mouth].downstream != kNoCorner) {
        faults_.add({"rivers", index, "corners",
                     fmt::format("it ends at corner {}, from which a river flows on", mouth)});
      }
    }
  }

  Spot dry_spot(Point2 point, IslandFault place) {
    check_on_map(stored_, point, place, faults_);
    if (island_.mesh->bounds().clamp(point) != point) return {};
    const Spot spot = island_.locate(point);
    if (!island_.cells[spot.cell].water) return spot;
    place.message = fmt::format("it is in water, in cell {}", spot.cell);
    faults_.add(std::move(place));
    return {};
  }

  void restore_camp(std::size_t index) {
    const StoredIsland::Camp& camp = stored_.camps[index];
    const Spot home = dry_spot(camp.position, {"camps", index, "position", {}});
    if (home.cell != kNoCell && !island_.reachable(home.cell)) {
      faults_.add({"camps", index, "position", "it cannot be reached on foot from the start"});
    }
    const auto is_negative = [](const auto& entry) { return entry.second < 0; };
    if (!between(1, kMaxUnits).allow(static_cast<double>(camp.units.total())) ||
        std::ranges::any_of(camp.units.by_role, is_negative)) {
      faults_.add({"camps", index, "units",
                   fmt::format("a camp holds 1 to {} units", with_commas(kMaxUnits))});
    }
    island_.camps.push_back({home, camp.units});
  }

  const StoredIsland& stored_;
  Island island_;
  IslandFaults faults_;
};

}  // namespace

std::string IslandFault::path() const {
  const std::string item = index == kNoIndex ? list : fmt::format("{}[{}]", list, index);
  return key.empty() ? item : join_path(item, key);
}

IslandError::IslandError(std::vector<IslandFault> found)
    : InputError(list_faults(found)), faults(std::move(found)) {}

void IslandFaults::add(IslandFault fault) {
  constexpr std::size_t kMost = 20;
  found_.push_back(std::move(fault));
  if (found_.size() == kMost) throw_if_any();
}

void IslandFaults::throw_if_any() {
  if (!found_.empty()) throw IslandError(std::exchange(found_, {}));
}

void check_on_map(const StoredIsland& stored, Point2 point, IslandFault place,
                  IslandFaults& faults) {
  const Limits limits = between(0, stored.size);
  if (limits.allow(point.x) && limits.allow(point.y)) return;
  place.message = fmt::format("[{}, {}] is off the map; x and y go from 0 to the size, {}", point.x,
                              point.y, stored.size);
  faults.add(std::move(place));
}

StoredIsland store_island(const Island& island) {
  const Mesh& mesh = *island.mesh;
  StoredIsland stored;
  stored.seed = island.seed;
  stored.size = mesh.size;
  stored.river_width = island.river_width;
  stored.start = island.start.position;
  for (CellId id = 0; id < mesh.cell_count(); ++id) {
    const Cell& cell = island.cells[id];
    stored.cells.push_back({mesh.sites[id], {}, cell.elevation, cell.moisture, cell.biome});
    for (const Side& side : mesh.sides[id]) stored.cells.back().corners.push_back(side.corner);
  }
  for (CornerId id = 0; id < mesh.corner_count(); ++id) {
    stored.corners.push_back({mesh.corners[id], island.corners[id].elevation});
  }
  stored.rivers = island.rivers;
  for (const Camp& camp : island.camps) stored.camps.push_back({camp.home.position, camp.units});
  return stored;
}

Island restore_island(const StoredIsland& stored) { return Restorer(stored).restore(); }

}  // namespace skerry
