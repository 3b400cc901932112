// What a scenario says about its island and its generated camps.
#pragma once

#include <optional>
#include <vector>

#include "core/fields.hpp"
#include "island/biome.hpp"

namespace skerry {

enum class Shape : std::uint8_t { round, square, archipelago, flat };
inline constexpr auto kShapeNames =
    std::to_array<std::string_view>({"round", "square", "archipelago", "flat"});
constexpr Names names_of(Shape /*unused*/) { return kShapeNames; }

struct Circle {
  static constexpr std::string_view kShape = "[x, y, radius]";
  std::array<double, 3> numbers{};
};

struct Rectangle {
  static constexpr std::string_view kShape = "[x0, y0, x1, y1]";
  std::array<double, 4> numbers{};
};

/// An edit of the cells whose sites lie in a circle or a rectangle.
struct Paint {
  std::optional<Circle> circle;
  std::optional<Rectangle> rect;
  std::optional<bool> water;
  std::optional<double> elevation;
  std::optional<Biome> biome;

  bool covers(Point2 site) const;
};
Fields describe(Paint& paint);

inline constexpr int kMinCells = 64;
inline constexpr int kMaxCells = 2'000'000;
inline constexpr int kMaxCamps = 50'000;
inline constexpr double kSmallestIsland = 0.01;
inline constexpr double kWidestRiver = 0.05;  ///< At a spring, as a share of the size.

struct IslandSettings {
  std::optional<std::uint64_t> seed;
  Shape shape = Shape::round;
  double size = 1;
  int cells = 4096;
  std::uint64_t mesh_seed = 1;
  double land = 0.45;
  int rivers = 12;
  double river_width = 0.003;
  std::vector<Paint> paint;
  std::optional<std::string> file;  ///< Once loaded: absolute, and the seed and size are its own.
};
Fields describe(IslandSettings& settings);

inline constexpr int kDefaultCampCount = 16;
inline constexpr double kDefaultSpawnRadius = 0.04;
inline constexpr double kDefaultActivationRadius = 0.12;

struct CampSettings {
  std::optional<int> count;  ///< Its default depends on the rest of the scenario.
  int min_size = 3;
  int max_size = 5;
  HeadCount mix{{{"enemy_melee", 3}, {"enemy_ranged", 2}}};
  double spacing = 0.15;
  double min_elevation = 0.15;
  double max_elevation = 0.6;
  double spawn_radius = kDefaultSpawnRadius;
  double activation_radius = kDefaultActivationRadius;
  std::optional<double> leash;
};
Fields describe(CampSettings& settings);

/// The leash of a camp or a group that does not state one.
constexpr double default_leash(double spawn_radius) { return std::max(3 * spawn_radius, 0.03); }

}  // namespace skerry
