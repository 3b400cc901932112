// `novice`, `careful` and `expert` are a ladder.
#include <fmt/format.h>

#include "core/random.hpp"
#include "design/claims.hpp"
#include "experiment/runner/batch.hpp"
#include "scenario/load.hpp"
#include "stats/estimate.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Sample margins_of(const Scenario& scenario, std::uint64_t runs) {
  Sample sample;
  run_batch(PreparedScenario(scenario), Seeds(1, runs), 1, [&](const RunResult& run) {
    sample.values.push_back(run.metrics[metric_index("margin")]);
  });
  return sample;
}

Scenario shipped(const std::string& name, const std::string& pilot) {
  return load_scenario({source_path("configs/" + name + ".yaml"), {"player.pilot=" + pilot}, {}});
}

TEST_CASE("Where the player carries the fight, each pilot is clearly better than the one below") {
  const std::string name =
      GENERATE("first-fight", "patrol", "forest-ambush", "mountain-boss", "waves");
  CAPTURE(name);
  check_exceeds(margins_of(shipped(name, "careful"), 200),
                margins_of(shipped(name, "novice"), 200));
  check_exceeds(margins_of(shipped(name, "expert"), 24), margins_of(shipped(name, "careful"), 24));
}

std::string random_encounter(std::uint64_t seed) {
  Random random(seed, "encounter");
  const auto pick = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[random.below(choices.size())];
  };
  std::string yaml = "island: {shape: flat, cells: 256}\ntick_rate: 30\n";
  yaml += fmt::format("defeat: {}\n", pick({"player", "player", "wipe"}));
  yaml += fmt::format("player: {{at: [0.4, 0.5], ability: {}}}\nsquad:\n",
                      pick({"dash", "shield", "burst"}));
  for (const char* role : {"melee", "archer", "healer", "mage"}) {
    yaml += fmt::format("  {}: {}\n", role, random.below(3));
  }
  yaml += fmt::format("groups:\n  foes:\n    at: [0.6, 0.5]\n    behavior: {}\n    units:\n",
                      pick({"charge", "camp", "hold"}));
  yaml += fmt::format("      enemy_melee: {}\n", 3 + random.below(5));
  yaml += fmt::format("      enemy_ranged: {}\n", random.below(5));
  return yaml + fmt::format("      {}: 1\n",
                            pick({"enemy_heavy", "enemy_mage", "necromancer", "skeleton"}));
}

TEST_CASE("On generated encounters, no pilot is significantly worse than the one below") {
  constexpr double kRareOverAll = 3.1;  // Standard errors, since there are many comparisons.
  std::array<Sample, 2> gains;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    const std::string yaml = random_encounter(seed);
    Sample below = margins_of(scenario_from(yaml, {"player.pilot=novice"}), 20);
    for (std::size_t rung = 0; rung < gains.size(); ++rung) {
      const Sample above = margins_of(
          scenario_from(yaml, {rung == 0 ? "player.pilot=careful" : "player.pilot=expert"}), 20);
      Moments gain;
      for (const double value : (above - std::exchange(below, above)).values) gain.add(value);
      CAPTURE(yaml, rung);
      CHECK(gain.mean() >= -kRareOverAll * gain.standard_error());
      gains.at(rung).values.push_back(gain.mean());
    }
  }
  for (const Sample& gain : gains) check_positive(gain);
}

// It runs at the nearest enemy, or from one who is nearer than `gap`.
Sample margins_of_bot(const Scenario& scenario, float gap, std::uint64_t runs) {
  const PreparedScenario prepared(scenario);
  Battle battle(prepared);
  Sample sample;
  for (std::uint64_t seed = 1; seed <= runs; ++seed) {
    for (battle.start(seed); !battle.is_over();) {
      Vec2 nearest{9, 9};
      for (const Unit& unit : battle.world().units) {
        const Vec2 offset = unit.position - battle.world().units[0].position;
        if (unit.team == Team::enemy && unit.alive() && length(offset) < length(nearest)) {
          nearest = offset;
        }
      }
      battle.step({normalized(nearest) * (length(nearest) < gap ? -1.0F : 1.0F)});
    }
    sample.values.push_back(measure(battle.world())[metric_index("margin")]);
  }
  return sample;
}

TEST_CASE("`expert` beats a bot that only rushes, and those that only keep their distance") {
  const std::string name = GENERATE("first-fight", "forest-ambush");
  const Sample expert = margins_of(shipped(name, "expert"), 120);
  for (const float gap : {0.0F, 0.03F, 0.06F, 0.09F}) {
    CAPTURE(name, gap);
    check_exceeds(expert, margins_of_bot(shipped(name, "external"), gap, 120));
  }
}

}  // namespace
}  // namespace skerry
