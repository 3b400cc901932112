#include "support/catch.hpp"
#include "support/invariants.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

struct Score {
  int wins = 0;
  int timeouts = 0;
};

Score play_default_battles(const std::string& pilot) {
  constexpr Tick kTicksBetweenLooks = 16;  // The property tests look at every tick.
  const PreparedScenario prepared(scenario_from("player: {pilot: " + pilot + "}"));
  Battle battle(prepared);
  Score score;
  for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
    battle.start(seed);
    std::string fault;
    battle.finish([&](const World& world) {
      if (fault.empty() && world.tick % kTicksBetweenLooks == 0) fault = fault_in_units(world);
    });
    CAPTURE(pilot, seed);
    REQUIRE_THAT(fault + fault_in_books(battle.world()), Catch::Matchers::Equals(""));
    const Outcome outcome = battle.world().ending.value().outcome;
    score.wins += outcome == Outcome::win ? 1 : 0;
    score.timeouts += outcome == Outcome::timeout ? 1 : 0;
  }
  return score;
}

}  // namespace

TEST_CASE("in a thousand default battles, autopilots seldom time out, and care pays") {
  const Score careful = play_default_battles("careful");
  const Score reckless = play_default_battles("reckless");
  CHECK(careful.timeouts < 10);
  CHECK(reckless.timeouts < 10);
  CHECK(careful.wins > reckless.wins);
}

}  // namespace skerry
