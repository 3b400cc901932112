// What a mission takes over from the one before: wounds, and perks for either team.
#include "support/stage.hpp"

namespace skerry {

TEST_CASE("the player and the squad can start wounded") {
  const TestBattle battle = stage_with_player(
      {theirs("dummy", 0.9)}, {"roles.player.hp=200", "player.health=0.25", "roles.archer.hp=80",
                               "squad={archer: 3}", "squad_health.archer=[0.5, 0.75]"});
  CHECK(battle.unit(0).hp == 50);
  CHECK(battle.unit(1).hp == 40);
  CHECK(battle.unit(2).hp == 60);
  CHECK(battle.unit(3).hp == 80);
  CHECK(battle.totals(1).full_hp == 80);
}

TEST_CASE("an enemy's perk changes only the enemy") {
  TestBattle battle = stage({ours("dummy", 0.1), theirs("dummy", 0.9)},
                            {"perks.veterans={team: enemy, set: {hp: '*1.5'}}"});
  battle.run_ticks(1);
  CHECK(battle.unit(0).hp == 1000);
  CHECK(battle.unit(1).hp == 1500);
}

}  // namespace skerry
