// Runs a batch, and then plays its median battle with a pilot of its own: embed [SCENARIO]
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <skerry/skerry.hpp>

namespace {

// Goes for the nearest enemy, and stops when it is in range.
skerry::Input decide(const skerry::Battle& battle) {
  skerry::Input input;
  const std::optional<skerry::Unit> player = battle.player();
  if (!player) return input;
  float nearest = INFINITY;
  for (const skerry::Unit& unit : battle.units()) {
    if (unit.team != skerry::Team::enemy || !unit.alive) continue;
    const float x = unit.position.x - player->position.x;
    const float y = unit.position.y - player->position.y;
    const float distance = std::sqrt(x * x + y * y);
    if (distance >= nearest) continue;
    nearest = distance;
    input.focus = unit.id;
    input.move_to = unit.position;
  }
  if (nearest <= player->range) input.move_to.reset();
  return input;
}

void print(const char* pilot, const skerry::Result& result) {
  std::printf("seed %" PRIu64 ", %s: %s after %.1f s, hash %016" PRIx64 "\n", result.seed, pilot,
              result.reason.c_str(), result.metrics.at("time"), result.hash);
}

}  // namespace

int main(int argc, char** argv) try {
  skerry::Scenario scenario = argc > 1 ? skerry::Scenario::from_file(argv[1]) : skerry::Scenario();
  scenario.set("roles.archer.damage", 14);

  skerry::BatchOptions options;
  options.runs = 100;
  const skerry::Summary summary = skerry::run_batch(scenario, options);
  const skerry::Estimate wins = summary.metrics.at("win_rate");
  std::printf("%" PRIu64 " runs: win rate %.2f (%.2f to %.2f), hash %016" PRIx64 "\n", summary.runs,
              wins.mean, wins.low.value(), wins.high.value(), summary.hash);

  print("its own pilot", skerry::Battle(scenario, summary.median_seed).finish());

  skerry::Battle battle(scenario, summary.median_seed);
  while (!battle.is_over()) battle.step(decide(battle));
  print("our pilot", battle.result());
  return 0;
} catch (const skerry::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
