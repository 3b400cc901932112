// Random abilities and statuses that are valid, for any scenario.
#pragma once

#include <fmt/format.h>

#include "core/random.hpp"

namespace skerry {

class AbilityMaker {
 public:
  explicit AbilityMaker(std::uint64_t seed, bool changes_hp = false)
      : random_(seed, "abilities"), changes_hp_(changes_hp) {}

  /// As --set flags.
  std::vector<std::string> make() {
    std::vector<std::string> sets{"roles.pet={extends: skeleton, abilities: last_word}",
                                  "roles.melee.tags=big",
                                  "abilities.last_word={trigger: death, target: self, radius: "
                                  "0.03, affects: all, damage: 3}"};
    std::vector<std::string> granting;
    for (int i = 0; i < kCount; ++i) {
      sets.push_back(fmt::format("abilities.a{}={{{}}}", i, ability(i)));
      sets.push_back(fmt::format("statuses.s{}={{{}}}", i, status(i)));
      if (sets.back().find("abilities:") != std::string::npos) {
        granting.push_back(fmt::format("s{}", i));
      }
    }
    // A pet that gained a summons would multiply until the run was refused.
    sets.push_back(fmt::format("roles.pet.immune=[{}]", fmt::join(granting, ", ")));
    for (const char* role : {"player", "melee", "archer", "healer", "mage", "enemy_melee",
                             "enemy_ranged", "necromancer"}) {
      sets.push_back(fmt::format("roles.{}={{{}}}", role, role_keys()));
    }
    const std::string pressed = any("a");
    const bool is_aura = std::ranges::any_of(sets, [&](const std::string& set) {
      return set.starts_with("abilities." + pressed + "={trigger: always");
    });
    if (!is_aura) sets.push_back("player.ability=" + pressed);
    sets.push_back("perks.early.set.abilities." + any("a") + ".cooldown='*0.5'");
    return sets;
  }

 private:
  static constexpr int kCount = 6;

  std::string pick(std::initializer_list<std::string> choices) {
    return choices.begin()[random_.below(choices.size())];
  }
  std::string any(const std::string& prefix) {
    return prefix + std::to_string(random_.below(kCount));
  }
  std::string maybe(const std::string& keys) { return random_.below(3) == 0 ? keys : ""; }

  // Braces evaluate from left to right on every compiler, so the draws do too.
  static std::string join(std::initializer_list<std::string> parts) {
    std::string text;
    for (const std::string& part : parts) text += (text.empty() || part.empty() ? "" : ", ") + part;
    return text;
  }

  std::string condition() {
    return maybe("if: {" +
                 pick({"health_below: 0.7", "health_above: 0.3", "target_health_below: 0.9",
                       "has: " + any("s"), "lacks: control", "target_lacks: " + any("s"),
                       "in_fight: true"}) +
                 '}');
  }

  std::string delivery(bool is_own) {
    std::string area = join({"radius: " + pick({"0.01", "0.05", "0.3"}),
                             "affects: " + pick({"enemies", "allies", "all"}),
                             maybe(pick({"lasts: 1.5, every: 0.5", "lasts: 0.1, every: 0.007"}))});
    if (is_own) return area;
    return join(
        {pick({"", area, "chain: 3, chain_falloff: 0.7"}),
         maybe("projectile_speed: " + pick({"0.05", "3", "0.2, homing: true", "0.2, arc: true"}))});
  }

  std::string effects(int index) {
    return join({pick({"damage: 7.7", "heal: 11.1", "apply: " + any("s")}),
                 maybe(pick({"absorb: 9", "absorb: 9, duration: 0.4"})),
                 maybe("dispel: " + pick({"control", any("s")})),
                 maybe("push: " + pick({"0.03", "-0.05", "2"})),
                 maybe("distance: " + pick({"0.03", "-0.05", "2"})),
                 index + 1 < kCount ? maybe("then: a" + std::to_string(index + 1)) : ""});
  }

  std::string ability(int index) {
    const std::string trigger = pick({"ready", "ready", "ready", "spawn", "kill", "death", "hit",
                                      "hurt", "ally_death", "always", "summons"});
    if (trigger == "always") {
      return join({"trigger: always, apply: " + any("s"), condition(),
                   pick({"", "radius: 0.05, affects: all", "radius: 0.08, strength: 2"})});
    }
    if (trigger == "summons") {
      return join({"uses: 2, cooldown: 1, target: self, summon: {pet: 2}", maybe("duration: 1.3"),
                   "trigger: " + pick({"ready", "death", "corpse"})});
    }
    // After a kill, the enemy is dead.
    const std::string target =
        trigger == "kill" ? pick({"ally", "self"}) : pick({"enemy", "ally", "self"});
    return join({"trigger: " + trigger, "target: " + target,
                 "cooldown: " + pick({"0.2", "0.77", "3"}), maybe("chance: 0.5"), maybe("cost: 7"),
                 trigger == "ready" ? maybe(pick({"cast_time: 0.3", "first: 0.5"})) : "",
                 condition(), delivery(target == "self"), effects(index)});
  }

  std::string status(int index) {
    const std::string field =
        pick({"speed", "radius", "vision", "range", "reaction", "cooldown", "mana", "regen",
              "rally_cohesion", "enrage.below", "resist.physical", "follow_distance",
              changes_hp_ ? "hp" : "armor"});
    const std::string change = pick({"'*0.5'", "'*1.7'", "'+0.01'", "0.02"});
    return join({"set: {" + field + ": " + change + '}',
                 pick({"", "duration: 0.01", "duration: 0.55", "duration: 2"}),
                 maybe("every: 0.3, " + pick({"damage: 1.1", "heal: 2.2"})), maybe("stacks: 3"),
                 maybe("blocks: " + pick({"move", "attack", "[move, attack, ability]"})),
                 maybe("taunts: true"), maybe("breaks_on_damage: true"),
                 maybe("abilities: " + any("a")), maybe("immune: " + any("s")),
                 index % 2 == 0 ? "tags: control" : ""});
  }

  std::string role_keys() {
    return join({"abilities: [" + any("a"), any("a") + ']', "mana: 20, mana_regen: 3",
                 maybe("crit_chance: 0.3"), maybe("dodge: 0.3"), maybe("lifesteal: 0.4"),
                 maybe("regen: 1.3, regen_delay: 0.5"), maybe("immune: control"),
                 maybe("prefers: big"), maybe("min_range: 0.011"), maybe("bonus: {big: 2}")});
  }

  Random random_;
  bool changes_hp_;
};

}  // namespace skerry
