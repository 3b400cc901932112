// Commands and perks: both are changes to the fields of roles.
#include "support/stage.hpp"

namespace skerry {
namespace {

// A lone member's slot is 0.025 east of the player, at x = 0.525.
std::string state_under(const std::string& command, double foe_x) {
  auto battle =
      stage_with_player({theirs("dummy", foe_x)}, {"squad={melee: 1}", "command=" + command});
  return state_of(battle.run_ticks(1), 1);
}

// The melee is struck down to a share of its health in tick 1.
bool retreats_under(const std::string& command, double health) {
  auto battle =
      stage_with_player({theirs("enemy_melee", 0.537)},
                        {"squad={melee: 1}", "command=" + command,
                         "roles.enemy_melee.damage=" + std::to_string(120 * (1 - health))});
  return state_of(battle.run_ticks(2), 1) == "retreat";
}

const RoleStats& member_role(const TestBattle& battle) {
  return battle.world().role_of(battle.unit(1));
}

TEST_CASE("`aggressive` sees farther, presses harder and retreats later") {
  CHECK(state_under("normal", 0.615) == "follow");
  CHECK(state_under("aggressive", 0.615) == "attack");
  CHECK(retreats_under("normal", 0.2));
  CHECK_FALSE(retreats_under("aggressive", 0.2));
  const auto battle = stage_with_player({}, {"squad={melee: 1}", "command=aggressive"});
  CHECK(member_role(battle).steering.attack > 2);
}

TEST_CASE("`defensive` keeps closer, shuns enemies more and retreats earlier") {
  CHECK_FALSE(retreats_under("normal", 0.3));
  CHECK(retreats_under("defensive", 0.3));

  const auto gaps = [](const std::string& command) {
    // The foe is in sight of the slot, and draws the melee out.
    auto battle =
        stage_with_player({theirs("dummy", 0.6)}, {"squad={melee: 1}", "command=" + command});
    return gap_between(battle.run_seconds(4), 0, 1);
  };
  CHECK(gaps("defensive") < gaps("normal"));
  const auto normal = stage_with_player({}, {"squad={archer: 1}"});
  const auto defensive = stage_with_player({}, {"squad={archer: 1}", "command=defensive"});
  CHECK(member_role(defensive).steering.avoid_enemies > member_role(normal).steering.avoid_enemies);
}

TEST_CASE("under `hold` the slots stay where they were, until the next command") {
  auto battle = stage_with_player(
      {}, {"squad={melee: 1}", script("{time: 0, command: hold}, {time: 0, keys: a}, "
                                      "{time: 3, keys: none}, {time: 5, command: normal}")});
  CHECK(gap_to(battle.run_seconds(5), 1, {0.475F, 0.5F}) < 0.001F);  // It started facing west.
  CHECK(gap_between(battle.run_seconds(6), 0, 1) < 0.026F);
  CHECK(names_in(battle, EventType::command) == Words{"hold", "normal"});
  CHECK(ticks_of(battle, EventType::command) == Ticks{1, 301});
}

TEST_CASE("`spread` puts the squad farther apart than a blast reaches") {
  const auto closest_pair = [](const std::string& command) {
    auto battle = stage_with_player({}, {"squad={melee: 1, archer: 1, healer: 1, mage: 1}",
                                         script("{time: 1, command: " + command + "}")});
    battle.run_seconds(4);
    float closest = kInfinity;
    for (UnitId id = 1; id <= 4; ++id) {
      for (UnitId other = 0; other < id; ++other) {
        closest = std::min(closest, gap_between(battle, id, other));
      }
    }
    return closest;
  };
  CHECK(closest_pair("normal") < 0.03F);
  CHECK(closest_pair("spread") > 0.03F);
}

TEST_CASE("under `focus` all attack the player's target") {
  const auto target_of = [](const std::string& role, const std::string& command) {
    // The player's nearest is unit 2, and the member's is unit 3, with 4 beside it.
    auto battle =
        stage_with_player({theirs("dummy", 0.485), theirs("dummy", 0.555), theirs("dummy", 0.567)},
                          {"squad={" + role + ": 1}", "command=" + command});
    return first_target(battle.run_seconds(2), 1);
  };
  for (const std::string role : {"archer", "mage", "melee"}) {
    CAPTURE(role);
    CHECK(target_of(role, "normal") == 3);
    CHECK(target_of(role, "focus") == 2);
  }
}

TEST_CASE("a scenario's own command changes the squad alone, and ends with the next") {
  auto battle = stage_with_player({ours("archer", 0.53, 0.46), theirs("dummy", 0.5, 0.515)},
                                  {"squad={archer: 1}", "commands.fury={damage: \"*2\"}",
                                   script("{time: 0, command: fury}, {time: 1, command: normal}")});
  battle.run_seconds(1.6);
  CHECK(battle.totals(0).damage_dealt == 4 * 20);
  CHECK(battle.totals(1).damage_dealt == 24 + 12);
  CHECK(battle.totals(2).damage_dealt == 12 + 12);
}

TEST_CASE("`rally` gives cohesion to allies near a living healer") {
  const auto wish = [](double healer_x, const Sets& sets) {
    auto battle = stage({ours("boid", 0.5).as("charge"), ours("healer", healer_x)}, sets);
    return battle.run_ticks(1).unit(0).velocity.x / kBoidSpeed;
  };
  CHECK(wish(0.54, {}) == 0);
  CHECK(wish(0.54, {"perks.rally=true"}) == about(0.04 / 0.08, 1e-4));
  CHECK(wish(0.57, {"perks.rally=true"}) == 0);  // In sight, but beyond its 0.06.
}

TEST_CASE("`wide_blast` makes the mage's blast half as wide again") {
  auto battle = stage({ours("mage", 0.5), theirs("dummy", 0.56), theirs("dummy", 0.605),
                       theirs("dummy", 0.56, 0.546)},
                      {"perks.wide_blast=true", "roles.mage.targeting=nearest"});
  CHECK(hp_lost(battle.run_seconds(1), 2) == 25);
  CHECK(hp_lost(battle, 3) == 0);
}

TEST_CASE("`piercing` sends the archer's shot through two more") {
  auto battle = stage({ours("archer", 0.5), theirs("dummy", 0.52), theirs("dummy", 0.54),
                       theirs("dummy", 0.56), theirs("dummy", 0.58)},
                      {"perks.piercing=true"});
  CHECK(battle.run_seconds(1).metric("damage_dealt") == 3 * 12);
  CHECK(hp_lost(battle, 4) == 0);
}

TEST_CASE("a perk reaches the squad's whole team, and never the enemy") {
  auto battle =
      stage_with_player({ours("archer", 0.53, 0.46), theirs("archer", 0.56)},
                        {"squad={archer: 1}", "perks.sharp={set: {archer.damage: \"*1.5\"}}",
                         "perks.unearned={active: false, set: {archer.damage: \"+100\"}}"});
  battle.run_seconds(1);
  CHECK(battle.totals(1).damage_dealt == 18);
  CHECK(battle.totals(2).damage_dealt == 18);
  CHECK(battle.totals(3).damage_dealt == 12);
}

TEST_CASE("a perk that changes full health keeps the unit's share of it") {
  auto battle =
      stage({ours("melee", 0.5).at_health(0.5)}, {"perks.tough={active: false, set: {hp: \"+80\"}}",
                                                  "triggers.gift={when: {time: 0}, perk: tough}"});
  CHECK(battle.run_ticks(1).unit(0).hp == 0.5 * (120 + 80));
}

}  // namespace
}  // namespace skerry
