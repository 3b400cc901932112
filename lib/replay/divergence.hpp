// Where two runs of a battle first differ.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <variant>

#include "replay/scene_source.hpp"

namespace skerry {

/// A value as a person would read it: nothing, a number, or a name.
using Reading = std::variant<std::monostate, double, std::string>;

std::string reading_text(const Reading& reading);

struct FieldDifference {
  std::string part;  ///< "unit", "projectile", "group", "zone" or "battle".
  std::size_t row = 0;
  std::string name;  ///< A unit's role, a projectile's shooter's, or a group's or zone's own.
  std::string field;
  std::array<Reading, 2> values;

  /// Such as "unit 3 (archer)".
  std::string subject() const;
};

struct Divergence {
  Tick tick = 0;
  int tick_rate = 60;
  std::vector<FieldDifference> first;  ///< Units come first, by id. It is never empty.
  std::size_t count = 0;               ///< Of all the differences in this tick.
  bool inputs_differ = false;          ///< In this tick: the pilot chose otherwise.

  /// Rounded down to a millisecond, so that --at takes it back to this very tick.
  double time() const { return std::floor(tick * 1000.0 / tick_rate) / 1000; }

  /// Such as "unit 3 (archer), hp 68 against 66".
  std::string headline() const;
};

/// Null for no divergence.
nlohmann::ordered_json divergence_json(const std::optional<Divergence>& divergence);

/// Compares the two as they stand, on every field of the state that both have.
std::optional<Divergence> compare_tick(SceneSource& a, SceneSource& b);

/// Advances both until they differ, or end alike.
std::optional<Divergence> find_divergence(SceneSource& a, SceneSource& b);

}  // namespace skerry
