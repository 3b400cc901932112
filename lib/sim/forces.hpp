// Why a unit moved as it did, for overlays and `--inspect`. No rule reads these.
#pragma once

#include <array>

#include "core/geometry.hpp"
#include "core/names.hpp"

namespace skerry {

enum class Force : std::uint8_t {
  separation,
  alignment,
  cohesion,
  follow,
  attack,
  avoid_enemies,
  retreat,
  avoid_water,
};
inline constexpr auto kForceNames =
    std::to_array<std::string_view>({"separation", "alignment", "cohesion", "follow", "attack",
                                     "avoid_enemies", "retreat", "avoid_water"});
constexpr Names names_of(Force /*unused*/) { return kForceNames; }

/// Each steering behaviour's vector times its weight.
struct Forces {
  std::array<Vec2, kForceNames.size()> values{};

  Vec2& operator[](Force force) { return values[static_cast<std::size_t>(force)]; }
  Vec2 operator[](Force force) const { return values[static_cast<std::size_t>(force)]; }
};

}  // namespace skerry
