// Where every study gets its battles. A study states its work, and is handed each variant's runs.
#pragma once

#include <mutex>
#include <set>

#include "battle/external_pilot.hpp"
#include "experiment/results/tally.hpp"
#include "experiment/runner/shard.hpp"
#include "experiment/runner/store.hpp"
#include "os/progress.hpp"

namespace skerry {

/// How a study shares its work with other processes, earlier and later ones too.
struct Sharing {
  std::optional<std::filesystem::path> store = std::nullopt;
  std::optional<Shard> shard = std::nullopt;  ///< It needs a store.
  bool dry_run = false;
};

/// Thrown in place of a result by a shard and by a dry run, since neither has all the runs.
struct PartDone {
  std::uint64_t battles = 0;  ///< Of the whole study.
  std::uint64_t share = 0;
};

/// A study calls `run` once, with its whole plan, so that shards can share that out. If the plan
/// depends on what it finds, it finds that first with `run_unshared`.
class Runner {
 public:
  using Take = std::function<void(std::size_t variant, Tally)>;
  using Observe = std::function<void(const RunResult&)>;

  Runner(int threads, bool quiet, Sharing sharing = {})
      : threads_(threads), quiet_(quiet), sharing_(std::move(sharing)) {}

  /// Has a bot play for `pilot: external`, which is refused without one.
  void use_bot(BotCommand bot) { bot_ = std::move(bot); }

  /// Makes every scenario, so that a bad one is refused before any battle, and then plays them.
  /// `take` gets the variants in order, counted through the whole plan. `observe` sees each run.
  void run(const Workload& plan, const Take& take, const Observe& observe = {});
  std::vector<Tally> run(const Workload& plan);

  /// For battles that decide what the study's own will be, and which every shard therefore needs.
  void run_unshared(const Workload& plan, const Take& take);
  std::vector<Tally> run_unshared(const Workload& plan);

  /// Shows the coming calls, of at most so many battles together, as one bar of progress.
  void expect(std::uint64_t battles) { progress_.emplace(battles, "battle", quiet_); }

  /// Ends that bar.
  void finish();

  /// Whether `run` will throw PartDone.
  bool does_only_part() const { return sharing_.shard || sharing_.dry_run; }

  /// Those of all the variants so far.
  std::vector<std::string> pilots() const { return {pilots_.begin(), pilots_.end()}; }

 private:
  void check(const Workload& plan);
  void play(const Workload& plan, const Take& take, const Observe& observe);
  std::shared_ptr<const PreparedScenario> prepare(Scenario scenario);

  int threads_;
  bool quiet_;
  Sharing sharing_;
  std::optional<BotCommand> bot_;
  std::optional<Store> store_;  ///< Opened late, so that bad input leaves no folder.
  std::uint64_t found_ = 0;     ///< In the store, and played, under the present bar.
  std::uint64_t played_ = 0;
  std::optional<Progress> progress_;
  std::set<std::string> pilots_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<const PreparedScenario>>
      lenders_;  ///< Of meshes and islands; the latest last.
};

}  // namespace skerry
