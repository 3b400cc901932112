// The fields of a scenario as a panel shows them. They come from the fields' own declarations.
#pragma once

#include "scenario/scenario.hpp"

namespace skerry {

struct Knob {
  enum class Kind : std::uint8_t { number, flag, choice, color, text };

  std::string entry;  ///< Such as "roles.archer".
  std::string field;  ///< Such as "steering.separation".
  std::string_view meaning;
  Kind kind = Kind::text;
  std::string text = {};  ///< Its value, as a scenario would write it.
  bool can_be_none = false;
  std::vector<std::string> choices = {};

  // For a number, in the unit that is shown.
  double value = 0;
  double low = 0;  ///< The slider's ends. What is typed may lie beyond them.
  double high = 0;
  bool is_whole = false;
  std::string sign = {};  ///< "*" or "+", if it is a change to another field.
  std::string_view unit = {};

  std::string path() const { return join_path(entry, field); }
  bool is_none() const { return text == "none"; }

  /// What to --set for a number.
  std::string text_for(double number) const;

  /// Whether its path holds each of the words.
  bool matches(std::string_view words) const;
};

/// Entry by entry, with the roles that are in the battle first, and in each the numbers. Sliders
/// take their ends from `original`, so that those stay put while one is dragged.
std::vector<Knob> list_knobs(const Scenario& scenario, const Scenario& original);

}  // namespace skerry
