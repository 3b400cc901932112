// Turns JSON into a StoredIsland. Keys that follow from others, such as `coast`, may be left out;
// those that are there must be right, so that no edit is ignored.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "island/stored.hpp"
#include "level/file/island_file.hpp"
#include "os/json_reader.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

HeadCount read_head_count(const JsonValue& units) {
  HeadCount count;
  for (const std::string& role : units.keys()) {
    if (!count.by_role.emplace(role, units[role].whole()).second) {
      units[role].complain("this role is given twice");
    }
  }
  return count;
}

// The value of a key that may be left out.
std::optional<std::uint32_t> claimed_index(const JsonValue& item, const char* key) {
  return item.has(key) ? std::optional<std::uint32_t>(item[key].whole()) : std::nullopt;
}

struct CellClaims {
  std::optional<std::vector<CellId>> neighbors;
  std::optional<bool> water;
  std::optional<bool> ocean;
  std::optional<bool> coast;
  std::optional<std::string> terrain;
};

class IslandReader {
 public:
  explicit IslandReader(std::string_view source) : source_(source) {}

  LoadedIsland read(std::string_view text) {
    try {
      parse_json(text, source_, [&](const JsonItem& item) { take(item); });
      check_keys();
      faults_.throw_if_any();
      LoadedIsland loaded{restore_island(stored_), rules_};
      check_claims(loaded.island);
      faults_.throw_if_any();
      return loaded;
    } catch (const IslandError& error) {
      std::string report;
      for (const IslandFault& fault : error.faults) {
        report +=
            fmt::format("\n{}{}: {}: {}", source_, line_of(fault), fault.path(), fault.message);
      }
      throw InputError(report.substr(1));
    }
  }

 private:
  struct Lines {
    int own = 0;
    std::vector<int> items;
  };

  std::string line_of(const IslandFault& fault) {
    const Lines& lines = lines_[fault.list];
    const int line = fault.index < lines.items.size() ? lines.items[fault.index] : lines.own;
    return line > 0 ? fmt::format(":{}", line) : "";
  }

  void take(const JsonItem& item) {
    Lines& lines = lines_[item.key];
    const std::size_t index = item.in_list ? lines.items.size() : kNoIndex;
    const JsonValue::Complain complain = [&](const std::string& key, const std::string& message) {
      faults_.add({item.key, index, key, message});
    };
    const JsonValue value(item.value, &complain);
    if (!item.in_list) {
      lines.own = item.line;
      return take_value(item.key, value);
    }
    lines.items.push_back(item.line);
    if (item.key == "cells") take_cell(value.object());
    if (item.key == "corners") take_corner(value.object());
    if (item.key == "rivers") stored_.rivers.push_back({value.object()["corners"].indices()});
    if (item.key == "camps") take_camp(value.object());
  }

  void take_value(const std::string& key, const JsonValue& value) {
    if (key == "format") {
      if (const int format = value.whole(); format > kFormatVersion) {
        throw InputError(fmt::format("{}: format {} needs a newer Skerry; this one reads format {}",
                                     source_, format, kFormatVersion));
      }
    } else if (key == "rules") {
      rules_ = value.whole();
    } else if (key == "seed") {
      stored_.seed = value.seed();
    } else if (key == "size") {
      stored_.size = value.real();
    } else if (key == "river_width") {
      stored_.river_width = value.real();
    } else if (key == "start") {
      const JsonValue start = value.object();
      stored_.start = start["position"].point();
      start_cell_ = claimed_index(start, "cell");
    } else if (key == "cells" || key == "corners" || key == "rivers" || key == "camps") {
      value.items();
    }
  }

  template <class T>
  static std::optional<T> claim(const JsonValue& item, const char* key,
                                T (JsonValue::*read)() const) {
    return item.has(key) ? std::optional<T>((item[key].*read)()) : std::nullopt;
  }

  void take_cell(const JsonValue& cell) {
    stored_.cells.push_back({cell["site"].point(), cell["corners"].indices(),
                             cell["elevation"].real(), cell["moisture"].real(),
                             cell["biome"].choice<Biome>()});
    cell_claims_.push_back(
        {claim(cell, "neighbors", &JsonValue::indices), claim(cell, "water", &JsonValue::flag),
         claim(cell, "ocean", &JsonValue::flag), claim(cell, "coast", &JsonValue::flag),
         claim(cell, "terrain", &JsonValue::text)});
  }

  void take_corner(const JsonValue& corner) {
    stored_.corners.push_back({corner["position"].point(), corner["elevation"].real()});
    flows_.push_back(claimed_index(corner, "flow"));
  }

  void take_camp(const JsonValue& camp) {
    stored_.camps.push_back({camp["position"].point(), read_head_count(camp["units"])});
    camp_cells_.push_back(claimed_index(camp, "cell"));
  }

  void check_keys() {
    if (!lines_.contains("cells")) {
      throw InputError(fmt::format(
          "{}: this is no island, since it has no `cells`; `islandgen -o F.json` writes one",
          source_));
    }
    for (const char* key : {"seed", "size", "start", "corners", "rivers", "camps"}) {
      if (!lines_.contains(key)) faults_.add({key, kNoIndex, "", "it is missing"});
    }
    if (!lines_.contains("river_width")) {
      stored_.river_width = static_cast<float>(IslandSettings().river_width * stored_.size);
    }
  }

  template <class T>
  void compare(const std::optional<T>& claimed, const T& actual, const char* list,
               std::size_t index, const char* key, std::string_view origin) {
    if (!claimed || *claimed == actual) return;
    faults_.add({list, index, key,
                 fmt::format("by {} it is {}, not {}; correct it, or leave it out", origin, actual,
                             *claimed)});
  }

  void check_cell_claims(const Island& island, CellId id) {
    const Cell& cell = island.cells[id];
    CellClaims& claims = cell_claims_[id];
    compare(claims.water, cell.water, "cells", id, "water", "the biome");
    compare(claims.ocean, cell.ocean, "cells", id, "ocean", "the biome");
    compare(claims.coast, cell.coast, "cells", id, "coast", "the biomes round it");
    if (claims.terrain && !same_name(*claims.terrain, terrain_name(cell))) {
      compare(std::optional(in_quotes(*claims.terrain)), in_quotes(terrain_name(cell)), "cells", id,
              "terrain", "the biome");
    }
    if (!claims.neighbors) return;
    std::vector<CellId> neighbors;
    island.mesh->for_each_neighbor(id, [&](CellId other) { neighbors.push_back(other); });
    if (std::ranges::is_permutation(neighbors, *claims.neighbors)) return;
    faults_.add({"cells", id, "neighbors",
                 fmt::format("the cells that share its edges are [{}]; list those, or leave it out",
                             fmt::join(neighbors, ", "))});
  }

  void check_claims(const Island& island) {
    compare(start_cell_, island.start.cell, "start", kNoIndex, "cell", "the position");
    for (CellId id = 0; id < island.cells.size(); ++id) check_cell_claims(island, id);
    for (CornerId id = 0; id < island.corners.size(); ++id) {
      compare(flows_[id], island.corners[id].flow, "corners", id, "flow", "the rivers");
    }
    for (std::size_t id = 0; id < island.camps.size(); ++id) {
      compare(camp_cells_[id], island.camps[id].home.cell, "camps", id, "cell", "the position");
    }
  }

  std::string_view source_;
  StoredIsland stored_;
  int rules_ = kRulesVersion;
  IslandFaults faults_;
  std::map<std::string, Lines> lines_;
  std::optional<CellId> start_cell_;
  std::vector<CellClaims> cell_claims_;
  std::vector<std::optional<std::uint32_t>> flows_;
  std::vector<std::optional<CellId>> camp_cells_;
};

}  // namespace

LoadedIsland read_island(std::string_view text, std::string_view source) {
  return IslandReader(source).read(text);
}

LoadedIsland read_island_file(const std::filesystem::path& file) {
  constexpr std::size_t kMostMib = 1536;
  return read_island(read_text_file(file, kMostMib), file.string());
}

}  // namespace skerry
