#include "sim/ability_queries.hpp"
#include "support/stage.hpp"

namespace skerry {
namespace {

TEST_CASE("`power` scales a team's hit points and damage, before armour") {
  auto battle = stage(
      {ours("brute", 0.5), theirs("brute", 0.51)},
      {"roles.brute={attack: strike, hp: 100, damage: 10, armor: 2, range: 0.02, cooldown: 9}",
       "power={enemy: 1.5, squad: 2}"});
  battle.run_ticks(1);
  CHECK(battle.unit(0).hp == 200 - (15 - 2));
  CHECK(battle.unit(1).hp == 150 - (20 - 2));
}

TEST_CASE("`power` scales healing, shields, statuses and regeneration") {
  const auto after_a_second = [](const std::string& role, const Sets& sets) {
    auto battle = stage(
        {theirs("subject", 0.5).at_health(0.5), ours("dummy", 0.52)},
        sets + Sets{"power.enemy=3", "roles.subject={extends: dummy, vision: 0.1, " + role + "}"});
    battle.run_ticks(61);
    return std::array{battle.unit(0).hp, shield_of(battle.world(), 0), hp_lost(battle, 1)};
  };
  CHECK(after_a_second("abilities: [ward]",
                       {"abilities.ward={target: self, heal: 10, absorb: 7, cooldown: 9}"}) ==
        std::array<double, 3>{1530, 21, 0});
  CHECK(after_a_second("abilities: [bite]",
                       {"abilities.bite={range: 0.1, apply: [venom], cooldown: 9}",
                        "statuses.venom={duration: 1, every: 0.5, damage: 4}"})[2] == 24);
  CHECK(after_a_second("regen: 60", {})[0] == about(1500 + 3 * 61, 1e-6));
}

}  // namespace
}  // namespace skerry
