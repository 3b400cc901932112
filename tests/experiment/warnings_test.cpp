// Results that would mislead if a batch said nothing, or measured them otherwise.
#include "experiment/results/summary.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Summary batch_of(const std::string& yaml, std::uint64_t runs) {
  return summarize_batch(PreparedScenario(scenario_from(yaml)), Seeds(1, runs), 1);
}

TEST_CASE("A boss that waits for more camps than there is room for still comes") {
  const Summary summary = batch_of(R"(
island: {cells: 1024}
camps: {count: 200}
roles:
  player: {hp: 10000}
  doom: {extends: enemy_melee, hp: 1e9, damage: 1e6, speed: 1}
triggers:
  boss: {when: {camps_cleared: 200}, spawn: {in: plain, behavior: charge, units: {doom: 1}}}
)",
                                   4);
  CHECK(summary.count(Outcome::loss) == 4);
  CHECK(summary.short_of_camps == 4);
  CHECK_THAT(summary.warnings.back(),
             has_text("In 4 of the 4 runs, the island had room for fewer"));
}

TEST_CASE("A batch names each trigger that never fired in a win") {
  const Summary summary = batch_of(R"(
island: {shape: flat, cells: 256}
groups: {g: {at: [0.6, 0.5], units: {skeleton: 1}}}
zones: {far: {at: [0.05, 0.05]}}
triggers:
  early: {when: {time: 0}, perk: rally}
  gift: {when: {captured: far}, perk: piercing}
)",
                                   3);
  CHECK(summary.unfired_in_wins == std::map<std::string, std::uint64_t>{{"gift", 3}});
  CHECK_THAT(summary.warnings.back(), has_text("In 3 of the 3 wins, triggers.gift never fired"));
}

TEST_CASE("A long walk is no stalemate") {
  // The camp is 5 s of walking away, and a lull may last 1 s.
  CHECK(batch_of(R"(
{island: {shape: flat, cells: 256}, stall_limit: 1, player: {at: [0.2, 0.5]},
 groups: {g: {at: [0.6, 0.5], units: {skeleton: 1}}}})",
                 2)
            .count(Outcome::win) == 2);
}

TEST_CASE("The margin is the winner's share, and otherwise the difference") {
  const auto margin = [](const std::vector<std::string>& sets) {
    TestBattle battle(R"(
island: {shape: flat, cells: 256}
time_limit: 1
player: {at: [0.5, 0.5], pilot: script}
squad: {}
roles:
  player: {hp: 100, damage: 30, cooldown: 9}
  post: {attack: strike, hp: 100, damage: 10, cooldown: 9, range: 0.02}
groups:
  foe: {at: [0.515, 0.5], spawn_radius: 0, behavior: hold, units: {post: 1}}
  ally: {team: squad, at: [0.1, 0.1], spawn_radius: 0, behavior: hold, units: {post: 1}}
)",
                      sets);
    return battle.run_to_end().metric("margin");
  };
  CHECK(margin({}) == Approx(0.95 - 0.7));
  CHECK(margin({"roles.player.damage=100"}) == Approx(0.95));
  CHECK(margin({"roles.post.damage=100"}) == Approx(-0.7));  // Though the ally is unhurt.
}

}  // namespace
}  // namespace skerry
