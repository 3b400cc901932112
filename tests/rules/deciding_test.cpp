// The states, and when each is entered and left.
#include "support/stage.hpp"

namespace skerry {
namespace {

std::string first_state(const std::vector<Piece>& pieces, const Sets& sets = {}) {
  return state_of(stage(pieces, sets).run_ticks(1), 0);
}

TEST_CASE("a unit is idle when it is asleep or has nothing to do") {
  CHECK(first_state({theirs("enemy_melee", 0.5).as("camp"), ours("dummy", 0.1)}) == "idle");
  CHECK(first_state({ours("melee", 0.5)}) == "idle");
  CHECK(first_state({ours("melee", 0.5).as("charge")}) == "idle");
}

TEST_CASE("a unit attacks while it sees an opponent, and otherwise follows") {
  const Piece melee = ours("melee", 0.5).as("charge");
  CHECK(first_state({melee, theirs("dummy", 0.58)}) == "attack");
  CHECK(first_state({melee, theirs("dummy", 0.581)}) == "follow");

  auto battle = stage_with_player({theirs("dummy", 0.58).at_health(0.01)}, {"squad={melee: 1}"});
  CHECK(names_in(battle.run_seconds(3), EventType::state, 1) == Words{"attack", "follow"});
  CHECK(state_of(battle, 2) == "dead");
}

TEST_CASE("a ranged unit repositions from half its optimal range until it has 0.9 of it") {
  const Piece archer = ours("archer", 0.5).as("charge");
  const Sets sets{"roles.archer.optimal_range=0.07"};
  CHECK(first_state({archer, theirs("dummy", 0.536)}, sets) == "attack");
  CHECK(first_state({archer, theirs("dummy", 0.535)}, sets) == "reposition");
  CHECK(first_state({ours("enemy_melee", 0.5), theirs("dummy", 0.503)}) == "attack");

  auto battle = stage({archer, theirs("dummy", 0.53)}, sets);
  battle.run_ticks(1);
  REQUIRE(run_until(battle, 2, [&] { return gap_between(battle, 0, 1) >= 0.063F; }));
  CHECK(names_in(battle, EventType::state, 0) == Words{"reposition"});
  CHECK(ticks_of(battle, EventType::attack, 0) == Ticks{1});  // It shot as it went.
  CHECK(state_of(battle.run_seconds(0.6), 0) == "attack");
}

TEST_CASE("a healer starts below 60% in a fight, and below 80% out of one") {
  const auto heals = [](double health, double foe_x) {
    auto battle =
        stage({ours("healer", 0.5), ours("dummy", 0.48).at_health(health), theirs("dummy", foe_x)});
    const bool healed = battle.run_ticks(1).totals(0).healing > 0;
    CHECK((state_of(battle, 0) == "heal") == healed);
    return healed;
  };
  CHECK(heals(0.599, 0.57));
  CHECK_FALSE(heals(0.6, 0.57));
  CHECK(heals(0.799, 0.9));
  CHECK_FALSE(heals(0.8, 0.9));
}

TEST_CASE("a healer who has started goes on until all are at 80%") {
  auto battle = stage({ours("healer", 0.5), ours("melee", 0.48).at_health(0.5),
                       ours("melee", 0.46).at_health(0.75), theirs("dummy", 0.57)});
  battle.run_seconds(30);
  // 80% of 120 is 96.
  CHECK(battle.unit(1).hp == 60 + 8 * 5);
  CHECK(battle.unit(2).hp == 90 + 2 * 5);
  CHECK(names_in(battle, EventType::state, 0) == Words{"heal", "attack"});
}

TEST_CASE("a healer heals the lowest share first, itself included, and no opponent") {
  const auto patient = [](double own_health) {
    auto battle =
        stage({ours("healer", 0.5).at_health(own_health), ours("mage", 0.48).at_health(0.5),
               ours("dummy", 0.45).at_health(0.4), theirs("dummy", 0.555).at_health(0.1)});
    return first_target(battle.run_ticks(1), 0);
  };
  CHECK(patient(1) == 2);  // 400 of 1000, before 30 of 60.
  CHECK(patient(0.3) == 0);
}

TEST_CASE("a unit retreats below 25%, while it sees an opponent and has an ally to get behind") {
  const Piece melee = ours("melee", 0.5).as("charge");
  const Piece hurt = melee.at_health(0.24);
  const Piece ally = ours("dummy", 0.45);
  CHECK(first_state({melee.at_health(0.25), ally, theirs("dummy", 0.55)}) == "attack");
  CHECK(first_state({hurt, ally, theirs("dummy", 0.55)}) == "retreat");
  CHECK(first_state({hurt, ally, theirs("dummy", 0.6)}) == "follow");
  CHECK(first_state({hurt, theirs("dummy", 0.55)}) == "attack");
  CHECK(first_state({ours("enemy_melee", 0.5).at_health(0.01), ally, theirs("dummy", 0.55)}) ==
        "attack");

  auto battle = stage({hurt, ours("dummy", 0.48, 0.51), theirs("dummy", 0.512)});
  CHECK(hp_lost(battle.run_ticks(1), 2) == 18);  // It still strikes.
  CHECK(battle.run_seconds(2).unit(0).position.x < 0.48F);
}

TEST_CASE("a hurt unit goes to its healer before a nearer ally, and an archer keeps shooting") {
  auto melee = stage({ours("melee", 0.5).as("charge").at_health(0.1), ours("dummy", 0.5, 0.47),
                      ours("healer", 0.5, 0.56), theirs("dummy", 0.55, 0.52)});
  CHECK(gap_between(melee.run_seconds(3), 0, 2) < 0.025F);

  auto archer = stage({ours("archer", 0.5).as("charge").at_health(0.1), ours("dummy", 0.42),
                       theirs("dummy", 0.57)});
  CHECK(archer.run_seconds(5).totals(0).by_attack.uses == 5);  // One in every 1.2 s.
  CHECK(names_in(archer, EventType::state, 0) == Words{"retreat"});
}

TEST_CASE("nobody runs from what it cannot escape") {
  const auto state = [](const std::string& speed) {
    auto battle = stage({ours("melee", 0.5).as("charge").at_health(0.2), ours("dummy", 0.44),
                         theirs("enemy_melee", 0.53).as("charge")},
                        {"roles.enemy_melee={damage: 0, hp: 1000, speed: " + speed + "}"});
    battle.run_ticks(1);
    return state_of(battle.run_seconds(0.7), 0);
  };
  CHECK(state("0.06") == "retreat");
  CHECK(state("0.08") == "attack");
}

TEST_CASE("an enemy role that is given a threshold retreats too") {
  auto battle = stage({theirs("enemy_melee", 0.5).as("charge").at_health(0.2), ours("dummy", 0.53),
                       theirs("dummy", 0.41)},
                      {"roles.enemy_melee.retreat_below=0.25"});
  CHECK(battle.run_seconds(0.8).unit(0).velocity.x == about(-0.05, 1e-4));
}

TEST_CASE("a unit thinks once in every `reaction`, and at once when it is hit") {
  // The player is within its sight after 15 steps, and hits it after 60.
  const auto notices_in = [](const std::string& reaction) {
    auto battle = stage_with_player({theirs("enemy_melee", 0.5995)},
                                    {"roles.enemy_melee.reaction=" + reaction,
                                     "roles.player.reaction=0", script("{time: 0, keys: d}")});
    return ticks_of(battle.run_seconds(1.5), EventType::state, 1).at(0);
  };
  CHECK(notices_in("0") == 16);
  CHECK(notices_in("0.1") == 19);
  CHECK(notices_in("0.5") == 31);
  CHECK(notices_in("10") == 61);
}

TEST_CASE("a retreat goes on until health is above 50%") {
  auto battle =
      stage({ours("melee", 0.5).at_health(0.125), ours("healer", 0.48), theirs("dummy", 0.55)});
  // From 15, the ninth heal makes exactly 60 of 120, and the tenth comes in tick 1 + 9 x 120.
  // That is also its last thought in retreat, which it leaves half a second later.
  CHECK(ticks_of(battle.run_seconds(20), EventType::state, 0) == Ticks{1, 1081 + 30});
  CHECK(names_in(battle, EventType::state, 0) == Words{"retreat", "attack"});
}

TEST_CASE("a unit retreats when it is outnumbered, counting itself, if its role says so") {
  const Sets wary{"roles.melee.retreat_outnumbered=2"};
  const Piece melee = ours("melee", 0.5);
  const Piece foes = theirs("dummy", 0.55);
  CHECK(first_state({melee, foes.times(9)}) == "attack");
  CHECK(first_state({melee, foes}, wary) == "attack");
  CHECK(first_state({melee, foes.times(2)}, wary) == "retreat");
  CHECK(first_state({melee, ours("dummy", 0.45), foes.times(3)}, wary) == "attack");
  CHECK(first_state({melee, ours("dummy", 0.45), foes.times(4)}, wary) == "retreat");

  // An archer out of its sight evens the odds in tick 13: (0.07 - 0.007) / 0.005 = 12.6.
  // It last thought of retreat at the start of that tick.
  auto battle =
      stage({melee, foes, theirs("dummy", 0.57).at_health(0.01), ours("archer", 0.64)}, wary);
  CHECK(ticks_of(battle.run_seconds(1), EventType::state, 0) == Ticks{1, 13 + 30});
  CHECK(state_of(battle, 0) == "attack");
}

TEST_CASE("the dead do nothing more, and are left alone") {
  auto battle = stage({ours("melee", 0.5), theirs("enemy_melee", 0.512).at_health(0.3)});
  battle.run_seconds(3);
  CHECK(state_of(battle, 1) == "dead");  // 18 hit points, exactly.
  CHECK(ticks_of(battle, EventType::attack) == Ticks{1, 1});
}

}  // namespace
}  // namespace skerry
