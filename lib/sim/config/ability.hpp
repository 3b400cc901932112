// Abilities and statuses, as a scenario writes them. They are only data: no rule looks at a name.
#pragma once

#include "sim/config/role.hpp"

namespace skerry {

enum class AbilityTrigger : std::uint8_t {
  ready,
  spawn,
  kill,
  death,
  hit,
  hurt,
  always,
  ally_death,
  corpse,
};
inline constexpr auto kAbilityTriggerNames = std::to_array<std::string_view>(
    {"ready", "spawn", "kill", "death", "hit", "hurt", "always", "ally_death", "corpse"});
constexpr Names names_of(AbilityTrigger /*unused*/) { return kAbilityTriggerNames; }

enum class Aim : std::uint8_t { enemy, ally, self };
inline constexpr auto kAimNames = std::to_array<std::string_view>({"enemy", "ally", "self"});
constexpr Names names_of(Aim /*unused*/) { return kAimNames; }

enum class Affects : std::uint8_t { enemies, allies, all };
inline constexpr auto kAffectsNames = std::to_array<std::string_view>({"enemies", "allies", "all"});
constexpr Names names_of(Affects /*unused*/) { return kAffectsNames; }

enum class Action : std::uint8_t { move, attack, ability };
inline constexpr auto kActionNames = std::to_array<std::string_view>({"move", "attack", "ability"});
constexpr Names names_of(Action /*unused*/) { return kActionNames; }

struct ConditionStats {
  std::optional<float> health_below;
  std::optional<float> health_above;
  std::optional<float> target_health_below;
  std::optional<float> target_health_above;
  std::optional<int> targets;
  std::optional<bool> in_fight;
};
Fields describe(ConditionStats& stats);

struct ConditionNames {
  std::vector<std::string> has;
  std::vector<std::string> lacks;
  std::vector<std::string> target_has;
  std::vector<std::string> target_lacks;
};
Fields describe(ConditionNames& names);

/// An ability's numbers, which a tick can copy without allocating.
struct AbilityStats {
  // When.
  float chance = 1;
  Duration cooldown;
  Duration first;
  std::optional<int> uses;
  double cost = 0;
  Duration cast_time;
  ConditionStats conditions;

  // On whom.
  Aim target = Aim::enemy;
  std::optional<Targeting> targeting;
  std::optional<float> range;
  float radius = 0;
  std::optional<Affects> affects;
  bool include_self = true;
  std::optional<float> projectile_speed;
  std::optional<Duration> projectile_life;
  std::optional<float> projectile_radius;
  bool homing = false;
  bool arc = false;
  int pierce = 0;
  int chain = 0;
  std::optional<float> chain_range;
  double chain_falloff = 1;
  std::optional<Duration> lasts;
  std::optional<Duration> every;

  // What.
  double damage = 0;
  double heal = 0;
  double absorb = 0;
  std::optional<Duration> duration;
  double strength = 1;
  float push = 0;
  float distance = 0;

  Affects affected() const {
    return affects.value_or(target == Aim::enemy ? Affects::enemies : Affects::allies);
  }
  bool is_lasting() const { return lasts && every; }
};
Fields describe(AbilityStats& stats);

/// What an ability says by name, which no perk changes.
struct AbilityNames {
  std::optional<std::string> extends;
  AbilityTrigger trigger = AbilityTrigger::ready;
  ConditionNames named_conditions;
  std::string damage_type{kPhysical};
  std::vector<std::string> apply;
  std::vector<std::string> dispel;
  HeadCount summon;
  std::optional<std::string> then;
  std::optional<Color> color;
};
Fields describe(AbilityNames& names);

struct Ability : AbilityStats, AbilityNames {};
Fields describe(Ability& ability);

struct Status {
  std::optional<std::string> extends;
  std::optional<Duration> duration;
  Changes set;
  std::optional<Duration> every;
  double damage = 0;
  std::string damage_type{kPhysical};
  double heal = 0;
  int stacks = 1;
  std::vector<Action> blocks;
  bool taunts = false;
  bool breaks_on_damage = false;
  std::vector<std::string> abilities;
  std::vector<std::string> immune;
  std::vector<std::string> tags;
  std::optional<Color> color;
};
Fields describe(Status& status);

const NameMap<Ability>& builtin_abilities();

}  // namespace skerry
