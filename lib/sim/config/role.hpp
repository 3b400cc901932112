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

enum class Targeting : std::uint8_t { nearest, weakest, clump, farthest, strongest, most_hurt };
inline constexpr auto kTargetingNames = std::to_array<std::string_view>(
    {"nearest", "weakest", "clump", "farthest", "strongest", "most_hurt"});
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

inline constexpr std::string_view kPhysical = "physical";
inline constexpr float kProjectileRadius = 0.002F;
inline constexpr Limits kMana = between(0, 1e9, "mana");
inline constexpr Limits kBonus = between(-kMaxHitPoints, kMaxHitPoints, "hit points");
inline constexpr Limits kResistance = between(-100, 1, "share");

/// A role's numbers, which a tick can copy without allocating. The defaults are those of a new role
/// that extends none. Hit points are doubles, so that thousands of fractional hits still add up;
/// all that moves a unit is a float.
struct RoleStats {
  Color color = rgb(0xb0602a);

  double hp = 60;
  double armor = 0;
  double vulnerability = 1;
  double healing_taken = 1;
  float dodge = 0;
  double regen = 0;
  Duration regen_delay;
  double mana = 0;
  double mana_regen = 0;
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
  float crit_chance = 0;
  double crit_damage = 2;
  double lifesteal = 0;
  float range = 0.015F;
  float min_range = 0;
  Duration cooldown = seconds(1);
  Duration cast_time;
  float blast_radius = 0.03F;
  float projectile_speed = 0.3F;
  Duration projectile_life = seconds(2);
  float projectile_radius = kProjectileRadius;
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
  bool raisable = true;

  // How it fights, for those who decide where to stand.
  bool supports() const { return attack == Attack::heal; }
  bool hits_all_round() const { return attack == Attack::slam; }
  bool shoots_areas() const { return attack == Attack::blast; }
  bool is_ranged() const { return attack != Attack::strike && attack != Attack::slam; }

  /// The distance that it keeps from its target, before terrain applies.
  float standoff() const {
    const float usual = range * (is_ranged() ? 0.85F : 0.8F);
    const float wanted = optimal_range && *optimal_range < range ? *optimal_range : usual;
    return wanted > min_range || min_range == 0 ? wanted : (min_range + range) / 2;
  }
};
Fields describe(RoleStats& stats);

/// What a role says by name, and its cost. Nothing changes these in a battle.
struct RoleNames {
  std::optional<std::string> extends;
  std::optional<double> cost;
  std::vector<std::string> abilities;
  std::vector<std::string> tags;
  std::vector<std::string> immune;
  std::vector<std::string> prefers;
  std::string damage_type{kPhysical};
  NameMap<double> bonus;
  NameMap<double> armor_against;
  NameMap<double> resist;
  std::optional<std::string> raises;
};
Fields describe(RoleNames& names);

struct Role : RoleStats, RoleNames {};
Fields describe(Role& role);

inline constexpr std::string_view kPlayerRole = "player";

const NameMap<Role>& builtin_roles();

}  // namespace skerry
