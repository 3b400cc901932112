// Turns JSON into a StoredIsland. Keys that follow from others, such as `coast`, may be left out;
// those that are there must be right, so that no edit is ignored.
#include <fmt/format.h>

#include <map>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "island/stored.hpp"
#include "level/file/island_file.hpp"
#include "os/json.hpp"
#include "os/json_items.hpp"

namespace skerry {
namespace {

// One value of the file, with its place. A wrong one adds a fault, and reads as zero.
class FileValue {
 public:
  FileValue(const Json* json, IslandFault place, IslandFaults& faults)
      : json_(json), place_(std::move(place)), faults_(&faults) {}

  bool has(const char* key) const { return json_ != nullptr && json_->contains(key); }

  FileValue operator[](const std::string& key) const {
    FileValue member(nullptr, place_, *faults_);
    member.place_.key = join_path(place_.key, key);
    if (json_ == nullptr) return member;
    if (const auto found = json_->find(key); found != json_->end()) {
      member.json_ = &*found;
    } else {
      member.complain("it is missing");
    }
    return member;
  }

  FileValue object() const {
    return {is(&Json::is_object, "an object") ? json_ : nullptr, place_, *faults_};
  }

  bool list() const { return is(&Json::is_array, "a list"); }
  bool flag() const { return is(&Json::is_boolean, "true or false") && json_->get<bool>(); }
  float number() const { return is(&Json::is_number, "a number") ? narrow(*json_) : 0; }

  std::string text() const {
    return is(&Json::is_string, "a name in quotes") ? json_->get<std::string>() : "";
  }

  std::uint32_t whole() const {
    if (json_ != nullptr && is_whole(*json_)) return json_->get<std::uint32_t>();
    expected("a whole number from 0");
    return 0;
  }

  std::vector<std::uint32_t> indices() const {
    if (json_ != nullptr && json_->is_array() &&
        std::all_of(json_->begin(), json_->end(), is_whole)) {
      return json_->get<std::vector<std::uint32_t>>();
    }
    expected("a list of whole numbers from 0");
    return {};
  }

  Point2 point() const {
    if (json_ != nullptr && json_->is_array() && json_->size() == 2 && json_->front().is_number() &&
        json_->back().is_number()) {
      return {narrow(json_->front()), narrow(json_->back())};
    }
    expected("[x, y]");
    return {};
  }

  std::uint64_t seed() const {
    const auto seed = parse_unsigned(json_->is_string() ? text() : json_line_of(*json_));
    if (!seed) expected("a seed from 0 to 2^64-1");
    return seed.value_or(0);
  }

  Biome biome() const {
    const std::string name = text();
    for (std::size_t i = 0; i < kBiomeNames.size(); ++i) {
      if (same_name(name, kBiomeNames[i])) return static_cast<Biome>(i);
    }
    if (json_ != nullptr && json_->is_string()) {
      const std::vector<std::string> names(kBiomeNames.begin(), kBiomeNames.end());
      complain(fmt::format("there is no biome {}; {}", in_quotes(name), suggest(name, names)));
    }
    return {};
  }

  HeadCount head_count() const {
    HeadCount count;
    if (!is(&Json::is_object, "a count for each role")) return count;
    for (const auto& entry : json_->items()) {
      const FileValue heads = (*this)[entry.key()];
      if (!count.by_role.emplace(entry.key(), heads.whole()).second) {
        heads.complain("this role is given twice");
      }
    }
    return count;
  }

 private:
  static std::string json_line_of(const Json& json) {
    std::string line = json_line(json);
    line.pop_back();
    return line;
  }

  static float narrow(const Json& number) {
    return static_cast<float>(std::clamp(number.get<double>(), -1e30, 1e30)) + 0.0F;
  }

  static bool is_whole(const Json& json) {
    const double value = json.is_number() ? json.get<double>() : -1;
    return value >= 0 && value <= std::numeric_limits<int>::max() && value == std::floor(value);
  }

  bool is(bool (Json::*kind)() const noexcept, std::string_view what) const {
    if (json_ != nullptr && (json_->*kind)()) return true;
    expected(what);
    return false;
  }

  void expected(std::string_view what) const {
    if (json_ == nullptr) return;  // Its absence is already a fault.
    complain(fmt::format("expected {}, but found {}", what, in_quotes(json_line_of(*json_))));
  }

  void complain(std::string message) const {
    faults_->add({place_.list, place_.index, place_.key, std::move(message)});
  }

  const Json* json_;
  IslandFault place_;
  IslandFaults* faults_;
};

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
      read_json_items(text, source_, [&](const JsonItem& item) { take(item); });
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
    if (!item.in_list) {
      lines.own = item.line;
      return take_value(item.key, {&item.value, {item.key, kNoIndex, {}, {}}, faults_});
    }
    const FileValue value(&item.value, {item.key, lines.items.size(), {}, {}}, faults_);
    lines.items.push_back(item.line);
    if (item.key == "cells") take_cell(value.object());
    if (item.key == "corners") take_corner(value.object());
    if (item.key == "rivers") stored_.rivers.push_back({value.object()["corners"].indices()});
    if (item.key == "camps") take_camp(value.object());
  }

  void take_value(const std::string& key, const FileValue& value) {
    if (key == "format") {
      if (const std::uint32_t format = value.whole(); format > kFormatVersion) {
        throw InputError(fmt::format("{}: format {} needs a newer Skerry; this one reads format {}",
                                     source_, format, kFormatVersion));
      }
    } else if (key == "rules") {
      rules_ = static_cast<int>(value.whole());
    } else if (key == "seed") {
      stored_.seed = value.seed();
    } else if (key == "size") {
      stored_.size = value.number();
    } else if (key == "river_width") {
      stored_.river_width = value.number();
    } else if (key == "start") {
      const FileValue start = value.object();
      stored_.start = start["position"].point();
      start_cell_ = claim(start, "cell", &FileValue::whole);
    } else if (key == "cells" || key == "corners" || key == "rivers" || key == "camps") {
      value.list();
    }
  }

  template <class T>
  static std::optional<T> claim(const FileValue& item, const char* key,
                                T (FileValue::*read)() const) {
    return item.has(key) ? std::optional<T>((item[key].*read)()) : std::nullopt;
  }

  void take_cell(const FileValue& cell) {
    stored_.cells.push_back({cell["site"].point(), cell["corners"].indices(),
                             cell["elevation"].number(), cell["moisture"].number(),
                             cell["biome"].biome()});
    cell_claims_.push_back(
        {claim(cell, "neighbors", &FileValue::indices), claim(cell, "water", &FileValue::flag),
         claim(cell, "ocean", &FileValue::flag), claim(cell, "coast", &FileValue::flag),
         claim(cell, "terrain", &FileValue::text)});
  }

  void take_corner(const FileValue& corner) {
    stored_.corners.push_back({corner["position"].point(), corner["elevation"].number()});
    flows_.push_back(claim(corner, "flow", &FileValue::whole));
  }

  void take_camp(const FileValue& camp) {
    stored_.camps.push_back({camp["position"].point(), camp["units"].head_count()});
    camp_cells_.push_back(claim(camp, "cell", &FileValue::whole));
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

}  // namespace skerry
