// Many battles, on many threads.
#pragma once

#include <any>
#include <functional>

#include "battle/ability_record.hpp"
#include "battle/prepared_scenario.hpp"
#include "experiment/runner/seeds.hpp"

namespace skerry {

/// What the units of one role did for one team in one run.
struct RoleResult {
  RoleId role = 0;
  Team team = Team::squad;
  int count = 0;
  int alive = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
  double healing = 0;
  double kills = 0;
  AbilityRecord record = {};

  void add(const RoleResult& other);
};

struct RunResult {
  std::uint64_t seed = 0;
  std::optional<Ending> ending;  ///< None if the island left nobody to fight.
  Tick ticks = 0;
  std::uint64_t hash = 0;
  MetricValues metrics{};
  std::vector<RoleResult> roles;       ///< By role, then team.
  std::vector<std::string> misplaced;  ///< Groups and zones whose terrain the island lacked.
  int camps_missing = 0;
  std::vector<std::string> unfired;  ///< The triggers that never fired, if it is a win.
  std::any watched = {};             ///< What a `Watch` gave.
};

class Store;
struct BotCommand;
class Battle;

/// Plays a battle, which keeps its events, from its start to its end; and gives what it saw. It is
/// called from any thread. A store lacks that, so a run that is watched is always played.
using Watch = std::function<std::any(Battle&)>;

/// Some variants of a battle, each to be played on the same seeds.
struct Batches {
  std::size_t variants = 1;
  /// Called once for each variant, from any thread, when its turn comes.
  std::function<std::shared_ptr<const PreparedScenario>(std::size_t)> prepared;
  const Seeds* seeds = nullptr;
  const Store* store = nullptr;     ///< Where runs are looked for first, and kept.
  const BotCommand* bot = nullptr;  ///< It plays for `pilot: external`.
  Watch watch = {};
};

/// A result, with the variant that it is of, counted through all the batches.
struct Delivered {
  std::size_t variant;
  const PreparedScenario& prepared;
  const RunResult& run;
  bool is_last;  ///< Of this variant.
  bool was_stored;
};

/// Plays them all, on one pool of threads. Variants take turns seed by seed, so as to share
/// islands; but `take` gets each one's results in the seeds' order, and their last results in
/// theirs.
void run_batches(std::span<const Batches> all, int threads,
                 const std::function<void(const Delivered&)>& take);

/// Runs a battle for each seed. `take` gets the results one at a time, in the seeds' order.
void run_batch(const PreparedScenario& prepared, const Seeds& seeds, int threads,
               const std::function<void(const RunResult&)>& take);

}  // namespace skerry
