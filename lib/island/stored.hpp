// An island as plain data, and the checked way back from it. Battles trust an Island blindly, so
// whatever comes from a file passes through here.
#pragma once

#include <string>

#include "core/errors.hpp"
#include "island/island.hpp"

namespace skerry {

inline constexpr std::size_t kNoIndex = std::numeric_limits<std::size_t>::max();

/// What is wrong with `list[index].key`. The names are those of the JSON export.
struct IslandFault {
  std::string list;
  std::size_t index = kNoIndex;
  std::string key;
  std::string message;

  std::string path() const;
};

/// `what()` has a line for each fault.
class IslandError : public InputError {
 public:
  explicit IslandError(std::vector<IslandFault> found);
  std::vector<IslandFault> faults;
};

/// Collects faults, so that an editor sees many at once.
class IslandFaults {
 public:
  /// Throws at the twentieth: one slip often breaks thousands of places.
  void add(IslandFault fault);
  void throw_if_any();

 private:
  std::vector<IslandFault> found_;
};

/// All of an island that does not follow from the rest.
struct StoredIsland {
  struct Cell {
    Point2 site;
    std::vector<CornerId> corners;  ///< Clockwise on the screen.
    float elevation = 0;
    float moisture = 0;
    Biome biome = Biome::ocean;  ///< It also says whether the cell is water.
  };
  struct Corner {
    Point2 position;
    float elevation = 0;
  };
  struct Camp {
    Point2 position;
    HeadCount units;
  };

  std::uint64_t seed = 0;
  float size = 1;
  float river_width = 0;
  Point2 start;
  std::vector<Cell> cells;
  std::vector<Corner> corners;
  std::vector<River> rivers;
  std::vector<Camp> camps;
};

StoredIsland store_island(const Island& island);

/// The very island that was stored, with its index. Any data is safe here: if it is no playable
/// island, this throws IslandError.
Island restore_island(const StoredIsland& stored);

/// The first half of that: the polygons must be the Voronoi cells of their sites, and tile the map.
Mesh restore_mesh(const StoredIsland& stored);

/// Adds a fault unless the point is in the stored island's square.
void check_on_map(const StoredIsland& stored, Point2 point, IslandFault place,
                  IslandFaults& faults);

}  // namespace skerry
