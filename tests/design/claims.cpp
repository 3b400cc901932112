#include "design/claims.hpp"

#include "experiment/runner/batch.hpp"
#include "stats/estimate.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

constexpr std::uint64_t kRuns = 200;

Scenario open_fight(const Variant& variant) {
  return scenario_from(R"(
island: {shape: flat}
time_limit: 180
player: {at: [0.4, 0.5], careful: {commands: false}}
groups:
  foes: {at: [0.6, 0.5], behavior: charge, units: {enemy_melee: 8, enemy_ranged: 4}}
)",
                       variant);
}

// `play` gets each battle at tick 0.
Sample sample_battles(const Variant& variant, const std::function<double(Battle&)>& play) {
  const PreparedScenario prepared(open_fight(variant));
  Battle battle(prepared);
  Sample sample;
  for (std::uint64_t seed = 1; seed <= kRuns; ++seed) {
    battle.start(seed);
    sample.values.push_back(play(battle));
  }
  return sample;
}

}  // namespace

Sample operator-(Sample left, const Sample& right) {
  for (std::size_t i = 0; i < left.values.size(); ++i) left.values[i] -= right.values.at(i);
  return left;
}

Sample sample_metric(std::string_view metric, const Variant& variant) {
  const PreparedScenario prepared(open_fight(variant));
  const std::size_t index = metric_index(metric);
  Sample sample;
  run_batch(prepared, Seeds(1, kRuns), 1,
            [&](const RunResult& run) { sample.values.push_back(run.metrics.at(index)); });
  return sample;
}

Sample sample_at_end(const std::function<double(const World&)>& measure, const Variant& variant) {
  return sample_battles(variant, [&](Battle& battle) {
    battle.finish();
    return measure(battle.world());
  });
}

Sample sample_members(const std::function<double(const World&, const Unit&)>& measure,
                      const Variant& variant) {
  return sample_battles(variant, [&](Battle& battle) {
    Moments values;
    battle.finish([&](const World& world) {
      for (const UnitId id : world.squad.members) values.add(measure(world, world.units[id]));
    });
    return values.mean();
  });
}

void check_positive(const Sample& differences) {
  Moments moments;
  for (const double difference : differences.values) moments.add(difference);
  const Estimate estimate = t_interval(moments);
  INFO("paired difference " << estimate.mean << ", 95% interval " << estimate.low.value() << " to "
                            << estimate.high.value());
  CHECK(estimate.low.value() > 0);
}

}  // namespace skerry
