// Where every study gets its battles. A study states its work, and is handed each variant's runs.
#pragma once

#include <mutex>

#include "experiment/tally.hpp"
#include "os/progress.hpp"

namespace skerry {

inline constexpr std::size_t kMaxVariants = 100'000;

/// Some scenarios, each to be played on the same seeds.
struct Work {
  std::size_t variants = 1;
  /// A large study's scenarios would not fit in memory, so they are made when they are needed: more
  /// than once, and from any thread. It throws InputError for one that is not valid.
  std::function<Scenario(std::size_t)> scenario;
  Seeds seeds;
};

using Workload = std::vector<Work>;

Work work_of(std::vector<Scenario> scenarios, Seeds seeds);

/// All the studies but two call `run` once, with their whole plan. `tune` and a wanted precision
/// call it again, since what they need next depends on what they have found.
class Runner {
 public:
  using Take = std::function<void(std::size_t variant, Tally)>;
  using Observe = std::function<void(const RunResult&)>;

  Runner(int threads, bool quiet) : threads_(threads), quiet_(quiet) {}

  /// Makes every scenario, so that a bad one is refused before any battle, and then plays them.
  /// `take` gets the variants in order, counted through the whole plan. `observe` sees each run.
  void run(const Workload& plan, const Take& take, const Observe& observe = {});
  std::vector<Tally> run(const Workload& plan);

  /// Shows the coming calls, of at most so many battles together, as one bar of progress.
  void expect(std::uint64_t battles) { progress_.emplace(battles, "battle", quiet_); }

  /// Ends that bar.
  void finish();

 private:
  void check(const Workload& plan) const;
  std::shared_ptr<const Arena> make_arena(Scenario scenario);

  int threads_;
  bool quiet_;
  std::optional<Progress> progress_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<const Arena>> lenders_;  ///< Of meshes and islands; the latest last.
};

}  // namespace skerry
