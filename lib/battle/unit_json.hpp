#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/state.hpp"

namespace skerry {

/// A unit's `id`, and those values of its state that are for an audience.
nlohmann::ordered_json unit_state_json(const World& world, UnitId id, Audience audience);

/// Adds its `shield`, `mana`, `full_mana` and `statuses`.
void add_condition(nlohmann::ordered_json& json, const World& world, UnitId id);

/// The seconds from the end of this tick to a moment; 0 if that has passed.
nlohmann::ordered_json seconds_until(const World& world, Microticks moment);

}  // namespace skerry
