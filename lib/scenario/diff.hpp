// How two scenarios differ, and whether they give the same battles.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "scenario/scenario.hpp"

namespace skerry {

/// Whether the map at a dotted path takes the place of an earlier one, and does not merge into it.
using Replaces = std::function<bool(const std::string& path)>;

/// The layer that turns one map into another: the values that differ, and `none` for those that go.
nlohmann::ordered_json layer_between(const nlohmann::ordered_json& from,
                                     const nlohmann::ordered_json& to,
                                     const Replaces& replaces = {}, const std::string& path = {});

/// The values are as a scenario would write them.
struct ChangedField {
  std::string path;
  std::string before;
  std::string after;

  /// Whether it is of this field, or of one inside it.
  bool is_within(std::string_view field) const;
};

/// Every field that differs once defaults and inheritance are worked out.
std::vector<ChangedField> changed_fields(Scenario before, Scenario after);

/// A hash of all that decides a scenario's battles, and nothing else: not its name, seed or
/// `expect`.
std::string battle_key(const Scenario& scenario);

}  // namespace skerry
