// The `careful` and `reckless` pilots.
#include "support/stage.hpp"

namespace skerry {
namespace {

const Sets kFullSquad{"squad={melee: 1, archer: 1, healer: 1, mage: 1}"};
const Sets kCareful{"player.pilot=careful", "objective=clear"};
// With no delay, the tick of each decision follows from the rule that is under test.
const Sets kPrompt = kCareful + Sets{"player.careful.reaction=0"};
const Sets kReckless{"player.pilot=reckless", "objective=clear"};

// It wounds the player in tick 1, and dies of the player's first blow. In a column, the squad
// starts on the player's other side.
const Piece kMine = theirs("mine", 0.485);
std::string mine_with(int damage) {
  return "roles.mine={attack: strike, hp: 1, range: 0.02, damage: " + std::to_string(damage) + "}";
}
const Piece kFarGoal = theirs("dummy", 0.5, 0.05);

TEST_CASE("both autopilots win every objective") {
  const Sets pilot = kFullSquad + GENERATE(kCareful, kReckless) +
                     Sets{paint("{rect: [0.6, 0.3, 0.67, 0.7], water: true}")};
  CAPTURE(pilot);
  const Piece east = theirs("enemy_melee", 0.85).as("camp").times(2);
  const Piece north = theirs("enemy_ranged", 0.3, 0.1).as("camp").times(2);

  SECTION("clear, whatever the enemy does") {
    const std::string behavior =
        GENERATE("camp", "ambush", "patrol", "territory", "charge", "hold");
    CAPTURE(behavior);
    auto battle = stage_with_player({east.as(behavior), north.as(behavior)}, pilot);
    CHECK(ending_of(battle.run_seconds(90)) == "win: cleared");
  }
  SECTION("targets, leaving the rest alone") {
    auto battle = stage_with_player({east, north}, pilot + Sets{"targets=[a]"});
    CHECK(ending_of(battle.run_seconds(60)) == "win: cleared");
    CHECK(names_in(battle, EventType::wake) == Words{"a"});
  }
  SECTION("a target that only a trigger brings in") {
    auto battle = stage_with_player(
        {north}, pilot + Sets{"targets=[boss]",
                              "triggers.boss={when: {defeated: a}, spawn: {at: [0.85, 0.5], "
                              "units: {enemy_melee: 1}}}"});
    CHECK(ending_of(battle.run_seconds(60)) == "win: cleared");
  }
  SECTION("survive, guarding the start") {
    auto battle = stage_with_player({east.as("charge"), north},
                                    pilot + Sets{"objective=survive", "time_limit=30"});
    CHECK(ending_of(battle.run_to_end()) == "win: survived");
    CHECK(battle.metric("enemies_alive") == 2);
    CHECK(gap_to(battle, 0, {0.5F, 0.5F}) < 1e-4F);
  }
  SECTION("capture, nearest first") {
    auto battle =
        stage_with_player({east}, pilot + Sets{"objective=capture", "zones.far={at: [0.85, 0.5]}",
                                               "zones.near={at: [0.3, 0.5]}"});
    CHECK(ending_of(battle.run_seconds(60)) == "win: captured");
    CHECK(names_in(battle, EventType::capture) == Words{"near", "far"});
  }
  SECTION("capture, of a zone that is held from out of sight of its centre") {
    auto battle = stage_with_player(
        {theirs("enemy_melee", 0.12)},
        pilot + Sets{"objective=capture", "zones.wide={at: [0.3, 0.5], radius: 0.22}"});
    CHECK(ending_of(battle.run_seconds(60)) == "win: captured");
  }
}

TEST_CASE("an autopilot takes the objective that is nearest by path") {
  // The eastern camp is nearer as the crow flies, 0.22 against 0.3, but 0.7 on foot.
  auto battle = stage_with_player(
      {theirs("skeleton", 0.72).as("camp"), theirs("skeleton", 0.2).as("camp")},
      GENERATE(kCareful, kReckless) + Sets{paint("{rect: [0.55, 0.2, 0.62, 0.8], water: true}")});
  CHECK(names_in(battle.run_seconds(60), EventType::cleared) == Words{"b", "a"});
}

TEST_CASE("`reckless` goes at full speed, however hurt it is and whoever lags") {
  auto battle = stage_with_player({kMine, kFarGoal},
                                  kReckless + Sets{mine_with(140), "squad={healer: 1, dummy: 1}",
                                                   "formation=column", "player.at=[0.47, 0.5]"});
  CHECK(battle.run_seconds(4).metric("player_distance") == about(4 * 0.08, 0.08 / 60 + 1e-4));
  CHECK(names_in(battle, EventType::pilot) == Words{"advance"});
}

TEST_CASE("`careful` rests from below 60% until 80%, while a healer works") {
  const auto wounded = [](int damage, const std::string& squad) {
    return stage_with_player({kMine, kFarGoal},
                             kPrompt + Sets{mine_with(damage), squad, "formation=column"});
  };
  // From 60 to 120 takes twelve heals, and the last comes in tick 2 + 11 x 120.
  auto battle = wounded(90, "squad={healer: 1}");
  CHECK(names_in(battle.run_ticks(1330), EventType::pilot) == Words{"advance", "rest", "advance"});
  CHECK(ticks_of(battle, EventType::pilot) == Ticks{1, 2, 1323});

  CHECK(names_in(wounded(60, "squad={healer: 1}").run_ticks(9), EventType::pilot).size() == 1);
  CHECK(names_in(wounded(90, "squad={melee: 1}").run_ticks(9), EventType::pilot).size() == 1);
}

TEST_CASE("Each pilot of the ladder acts on a wound at its next decision, and no sooner") {
  const auto [pilot, tick] =
      GENERATE(table<std::string, Tick>({{"novice", 37}, {"careful", 19}, {"expert", 13}}));
  auto battle = stage_with_player(
      {kMine, kFarGoal}, kCareful + Sets{mine_with(100), "squad={healer: 1}", "formation=column",
                                         "player.pilot=" + pilot});
  CHECK(names_in(battle.run_ticks(40), EventType::pilot) == Words{"advance", "rest"});
  CHECK(ticks_of(battle, EventType::pilot) == Ticks{1, tick});
}

TEST_CASE("`careful` does not rest where an enemy whom it cannot see is shooting at it") {
  TestBattle battle(R"(
island: {shape: flat}
player: {at: [0.3, 0.5], careful: {reaction: 0}}
squad: {healer: 1}
roles:
  sniper: {attack: shot, range: 0.3, damage: 65, cooldown: 100, projectile_speed: 10}
groups:
  tower: {at: [0.55, 0.5], spawn_radius: 0, behavior: hold, units: {sniper: 1}}
)");
  battle.run_seconds(2);
  REQUIRE(std::min(battle.unit(0).health, battle.unit(1).health) < 0.6F);
  CHECK(battle.unit(0).position.x > 0.38F);
}

TEST_CASE("`careful` waits for a straggler, and goes on when it has caught up") {
  // The boid follows at a quarter of the pace that the player expects of it.
  auto battle = stage_with_player({kFarGoal}, kPrompt + Sets{"squad={boid: 1}", "formation=column",
                                                             "roles.boid.steering.follow=0.25"});
  CHECK_FALSE(run_until(battle, 9,
                        [&] { return gap_between(battle, 0, 1) > 0.06F + 0.025F + 2 * 0.001F; }));
  Words plans = names_in(battle, EventType::pilot);
  plans.resize(4);
  CHECK(plans == Words{"advance", "wait", "advance", "wait"});
}

TEST_CASE("`careful` keeps waiting for a slow squad, however long the march") {
  auto battle =
      stage_with_player({theirs("dummy", 0.95)},
                        kPrompt + Sets{"player.at=[0.05, 0.5]", "squad={boid: 1}",
                                       "formation=column", "roles.boid.steering.follow=0.25"});
  // Each wait ends with the straggler caught up, so none of them is in vain.
  CHECK_FALSE(run_until(battle, 40, [&] { return gap_between(battle, 0, 1) > 0.06F + 0.03F; }));
}

TEST_CASE("`careful` falls back when it is hurt, and lets the squad fight") {
  const std::vector pieces{kMine, theirs("enemy_melee", 0.5, 0.53).as("charge")};
  const Sets sets{mine_with(110), "squad={melee: 1}",
                  "formation=column"};  // 40 of 150 is under 30%.
  auto careful = stage_with_player(pieces, kPrompt + sets);
  CHECK(ending_of(careful.run_seconds(20)) == "win: cleared");
  CHECK(names_in(careful, EventType::pilot).at(1) == "fall_back");
  CHECK(names_in(careful, EventType::command).empty());
  CHECK(hp_lost(careful, 0) == 110);

  auto alone = stage_with_player(pieces, kCareful + Sets{mine_with(110)});
  CHECK(names_in(alone.run_seconds(1), EventType::pilot) == Words{"advance", "fight"});
}

TEST_CASE("`careful` falls back in runs of 2 s at most, however long it is hunted") {
  TestBattle battle(R"(
island: {shape: flat}
player: {at: [0.5, 0.5], careful: {fall_back_below: 1}}
squad: {archer: 1}
roles: {player: {hp: 1e6}, archer: {hp: 1e6}, enemy_melee: {hp: 1e6}}
groups: {hounds: {at: [0.52, 0.5], spawn_radius: 0, behavior: charge, tactic: leader, units: {enemy_melee: 1}}}
)");
  const auto plans = battle.run_seconds(30).events(EventType::pilot);
  REQUIRE(std::ranges::count(names_in(battle, EventType::pilot), "fall_back") > 1);
  for (std::size_t i = 1; i < plans.size(); ++i) {
    if (plans[i - 1].name == "fall_back") CHECK(plans[i].tick - plans[i - 1].tick <= 120 + 6);
  }
}

TEST_CASE("`careful` stays out of patience with a member who never quite catches up") {
  // The member cannot move. The player waits 10 s when it is 0.06 away, and then goes on.
  TestBattle battle(R"(
island: {shape: flat}
player: {at: [0.5, 0.5]}
squad: {melee: 1}
roles: {melee: {speed: 0}}
groups: {far: {at: [0.9, 0.5], spawn_radius: 0, units: {enemy_melee: 1}}}
)");
  CHECK(battle.run_seconds(13).unit(0).position.x > 0.7F);

  // The rim of a crowd is always that far from the player, give or take the jostling.
  TestBattle crowd("{seed: 5, squad: {archer: 100, melee: 2, healer: 1}}");
  CHECK(ending_of(crowd.run_to_end()) == "win: cleared");
}

TEST_CASE("after the player falls, the squad goes on to capture the zones") {
  TestBattle battle(R"(
{island: {shape: flat}, objective: capture, defeat: wipe, zones: {far: {at: [0.9, 0.9]}},
 player: {at: [0.5, 0.5]}, squad: {melee: 1}, roles: {player: {hp: 1}},
 groups: {assassin: {at: [0.49, 0.5], spawn_radius: 0, behavior: hold, units: {enemy_melee: 1}}}}
)");
  CHECK(ending_of(battle.run_to_end()) == "win: captured");
  CHECK_FALSE(battle.unit(0).alive());
}

TEST_CASE("`careful` gives up any caution after 10 s in which no hit point changed") {
  const auto check_gives_up = [](const std::string& plan, const std::vector<Piece>& pieces,
                                 const Sets& sets) {
    CAPTURE(plan);
    auto battle = stage_with_player(pieces, kPrompt + sets + Sets{"formation=column"});
    const auto decisions = battle.run_seconds(12).events(EventType::pilot);
    REQUIRE(decisions.size() >= 3);
    CHECK(decisions[1].name == plan);
    CHECK(decisions[2].tick - decisions[1].tick == about(600, 1));
  };
  check_gives_up("wait", {kFarGoal}, {"squad={dummy: 1}"});
  check_gives_up("rest", {kMine, kFarGoal},
                 {mine_with(90), "squad={healer: 1}", "roles.healer.heal=0"});
  check_gives_up("guard", {kMine, theirs("dummy", 0.5, 0.56)},
                 {mine_with(110), "squad={dummy: 1}"});
}

TEST_CASE("`careful` uses each ability when it helps, and `reckless` never") {
  const auto fight = [](const Sets& pilot, const std::string& ability, const Piece& foes) {
    return stage_with_player({foes}, pilot + Sets{"player.ability=" + ability});
  };
  const Piece rushers = theirs("enemy_melee", 0.7).as("charge").times(2);
  const Piece shooter = theirs("enemy_ranged", 0.7).as("charge");
  const auto [ability, foes, metric] =
      GENERATE_COPY(table<std::string, Piece, std::string>({{"shield", rushers, "damage_taken"},
                                                            {"burst", rushers, "time"},
                                                            {"dash", shooter, "time"}}));
  CAPTURE(ability);
  auto careful = fight(kCareful, ability, foes);
  auto reckless = fight(kReckless, ability, foes);
  CHECK(ending_of(careful.run_to_end()) == "win: cleared");
  CHECK(careful.metric(metric) < reckless.run_to_end().metric(metric));
  CHECK(careful.events(EventType::ability).size() == 1);
  CHECK(reckless.events(EventType::ability).empty());
}

TEST_CASE("`careful` spreads under blasts") {
  const auto commands = [](const std::string& foe, const Sets& sets) {
    auto battle = stage_with_player({theirs(foe, 0.6), theirs("skeleton", 0.1)}, kFullSquad + sets);
    CHECK(ending_of(battle.run_to_end()) == "win: cleared");
    return names_in(battle, EventType::command);
  };
  CHECK(commands("enemy_mage", kCareful) == Words{"spread", "normal"});
  CHECK(commands("enemy_melee", kCareful).empty());
  CHECK(commands("enemy_mage", kReckless).empty());
  CHECK(commands("enemy_mage", kCareful + Sets{"player.careful.commands=false"}).empty());
  CHECK(commands("enemy_mage", kCareful + Sets{"command=aggressive"}).empty());
}

}  // namespace
}  // namespace skerry
