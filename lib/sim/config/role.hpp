// A role is a unit's blueprint. It is only data: no rule looks at a role's name.
#pragma once

#include <optional>
#include <string>

#include "core/fields.hpp"

namespace skerry {

enum class Attack : std::uint8_t { strike, shot, blast, heal, slam };
inline constexpr auto kAttackNames =
    std::to_array<std::string_view>({"strike", "shot", "blast", "heal", "slam"});
constexpr Names names_of(Attack /*unused*/) { return kAttackNames; }

enum class Targeting : std::uint8_t { nearest, weakest, clump };
inline constexpr auto kTargetingNames =
    std::to_array<std::string_view>({"nearest", "weakest", "clump"});
constexpr Names names_of(Targeting /*unused*/) { return kTargetingNames; }

struct SteeringWeights {
  float separation = 1;
  float alignment = 0.1F;
  float cohesion = 0.2F;
  float follow = 1;
  float attack = 2;
  float avoid_enemies = 0;
  float retreat = 3;
  float avoid_water = 1;
  float separation_near_enemies = 1;
};
Fields describe(SteeringWeights& weights);

struct Enrage {
  float below = 0;
  double damage = 1.5;
  float speed = 1.3F;
  double cooldown = 0.75;
};
Fields describe(Enrage& enrage);

struct Offset {
  static constexpr std::string_view kShape = "[ahead, right]";
  std::array<double, 2> numbers{};
};

/// The defaults are those of a new role that extends none. Hit points are doubles, so that
/// thousands of fractional hits still add up; all that moves a unit is a float.
struct Role {
  std::optional<std::string> extends;
  Color color = rgb(0xb0602a);

  double hp = 60;
  double armor = 0;
  float speed = 0.05F;
  float agility = 12;
  float radius = 0.005F;
  float vision = 0.08F;
  float height_bonus = 0;
  Duration reaction = seconds(0.1);

  Attack attack = Attack::strike;
  Targeting targeting = Targeting::nearest;
  double damage = 10;
  double heal = 0;
  float range = 0.015F;
  Duration cooldown = seconds(1);
  Duration cast_time;
  float blast_radius = 0.03F;
  float projectile_speed = 0.3F;
  Duration projectile_life = seconds(2);
  float projectile_radius = 0.002F;
  int pierce = 0;
  bool arc = false;

  SteeringWeights steering;
  std::optional<float> optimal_range;
  float separation_radius = 0.02F;
  float follow_distance = 0.025F;
  std::optional<Offset> offset;
  float slot_scale = 1;
  bool holds_slot = false;
  bool obeys_focus = false;

  float retreat_below = 0.25F;
  float resume_above = 0.5F;
  std::optional<float> retreat_outnumbered;
  float heal_below = 0.6F;
  float heal_until = 0.8F;

  float rally_cohesion = 0;
  float rally_radius = 0.06F;
  Enrage enrage;
  std::optional<std::string> raises;
  bool raisable = true;

  bool heals() const { return attack == Attack::heal; }
  bool is_ranged() const { return attack != Attack::strike && attack != Attack::slam; }

  /// The distance that it keeps from its target, before terrain applies.
  float standoff() const {
    if (optimal_range && *optimal_range < range) return *optimal_range;
    return range * (is_ranged() ? 0.85F : 0.8F);
  }
};
Fields describe(Role& role);

inline constexpr std::string_view kPlayerRole = "player";

const NameMap<Role>& builtin_roles();

}  // namespace skerry
