// What stands on an island, in the one form that every level format is written from.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <variant>
#include <vector>

#include "island/outlines.hpp"
#include "sim/world.hpp"

namespace skerry {

struct Landmark {
  enum class Kind : std::uint8_t { start, camp, group, zone };

  /// Flat, since that is all that some editors can show. A float is a distance.
  using Value = std::variant<bool, long, float, std::string>;

  Kind kind = Kind::start;
  std::string name;
  Point2 position;
  float radius = 0;  ///< Of a zone, or of the ground that a group is spread over.
  std::vector<std::pair<std::string, Value>> properties;
  std::vector<Point2> route;  ///< A patrol's loop.
  std::vector<Tract> area;    ///< A zone's cells.
};

inline constexpr auto kLandmarkNames =
    std::to_array<std::string_view>({"start", "camp", "group", "zone"});
constexpr Names names_of(Landmark::Kind /*unused*/) { return kLandmarkNames; }

/// For a battle that has just been set up.
std::vector<Landmark> list_landmarks(const World& world);

/// The properties as an object, with distances multiplied by `scale`.
nlohmann::ordered_json properties_json(const Landmark& landmark, float scale);

}  // namespace skerry
