// --vary: a field, and the values that a study gives it.
#pragma once

#include "core/numbers.hpp"
#include "experiment/runner/base_scenario.hpp"

namespace skerry {

struct Range {
  double low = 0;
  double high = 0;
  std::optional<double> step;
};

struct Axis {
  std::string path;
  std::vector<std::string> values;  ///< As for --set. Empty for a bare range.
  std::optional<Range> range;       ///< Set if it is one range, LO..HI, with no step.

  bool has_range = false;  ///< Any of its values come from one.
  /// `*` or `+` if its numbers are those of a change such as "*0.6"; else empty.
  std::string sign = {};
  std::string suffix = {};   ///< `m` or `m/s` if its numbers are in those.
  bool is_relative = false;  ///< Until it is fitted, its numbers are factors of today's.
  std::optional<double> listing_step = std::nullopt;  ///< For a bare range; by default 1.

  /// Its first value and its last.
  std::array<std::string, 2> ends() const;

  /// A value as a scenario writes it.
  std::string written(std::string_view value) const;
  std::string assignment(std::string_view value) const { return path + '=' + written(value); }

  /// Its values; for a bare range, the whole numbers in it. Throws InputError if it has other ends.
  std::vector<std::string> listed() const;
};

/// PATH=1,2,5, PATH=10..20:2, PATH=10..20, PATH=6m..9m, PATH=±20% or PATH=ring,line. Throws
/// InputError.
Axis parse_axis(std::string_view raw);

/// Also throws for no axis at all, and for a field that is given twice.
std::vector<Axis> parse_axes(const std::vector<std::string>& texts);

/// Makes each range over a change, such as "*0.6" or "+5", vary the number in it. Factors of
/// a plain number become numbers.
std::vector<Axis> fitted_to(const Scenario& scenario, std::vector<Axis> axes);

struct NumberField {
  bool is_whole = false;
  std::optional<double> today;  ///< None if it is not set.
};

/// Tries the ends of an axis on a scenario, and says what kind of number its field is. Throws
/// InputError if they are refused.
NumberField inspect_axis(const BaseScenario& base, const Axis& axis);

}  // namespace skerry
