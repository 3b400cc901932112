// The scenarios of configs/ that `careful` wins about half the time must look like real fights.
#include "design/claims.hpp"
#include "experiment/runner/batch.hpp"
#include "scenario/load.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

constexpr std::array kContests{
    "first-fight",   "demo",          "waves",         "patrol",        "river-crossing",
    "forest-ambush", "hold-the-hill", "capture-zones", "mountain-boss", "necromancer-swamp",
    "lich-king"};

Scenario contest(const std::string& name, const Variant& changes = {}) {
  return load_scenario({source_path("configs/" + name + ".yaml"), changes, {}});
}

struct Habits {
  double ticks = 0;
  double ticks_falling_back = 0;
  double state_changes = 0;
  double undone = 0;  ///< Within 0.3 s.
};

void watch(Battle& battle, Habits& habits) {
  struct Change {
    std::string_view from;
    std::string_view to = "idle";
    Tick tick = -1000;
  };
  std::vector<Change> last;
  battle.finish([&](const World& world) {
    ++habits.ticks;
    habits.ticks_falling_back += battle.pilot().plan() == Plan::fall_back ? 1 : 0;
    last.resize(world.units.size());
    for (const Event& event : world.events) {
      if (event.type != EventType::state) continue;
      Change& change = last[event.unit];
      ++habits.state_changes;
      const bool is_soon = world.tick - change.tick <= 0.3 * world.settings().tick_rate;
      habits.undone += is_soon && event.name == change.from ? 1 : 0;
      change = {change.to, event.name, world.tick};
    }
  });
}

TEST_CASE("In every contest, nobody dithers, and the player seldom runs") {
  for (const char* name : kContests) {
    CAPTURE(name);
    const PreparedScenario prepared(contest(name));
    Battle battle(prepared, true);
    Habits habits;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
      if (battle.try_start(seed)) watch(battle, habits);
    }
    CHECK(habits.undone / habits.state_changes < 0.03);
    CHECK(habits.ticks_falling_back / habits.ticks < 0.25);
  }
}

TEST_CASE("Over the contests, retreat pays") {
  const auto margins = [](const Variant& changes) {
    Sample sample;
    for (const char* name : kContests) {
      run_batch(PreparedScenario(contest(name, changes)), Seeds(1, 60), 1,
                [&](const RunResult& run) {
                  sample.values.push_back(run.metrics[metric_index("margin")]);
                });
    }
    return sample;
  };
  Variant no_retreat;
  for (const std::string role : {"melee", "archer", "healer", "mage"}) {
    no_retreat.push_back("roles." + role + "={retreat_below: 0, retreat_outnumbered: none}");
  }
  check_exceeds(margins({}), margins(no_retreat));
}

}  // namespace
}  // namespace skerry
