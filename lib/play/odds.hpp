#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "battle/prepared_scenario.hpp"

namespace skerry {

/// Plays a scenario and a variant of it in the background, on the same seeds, and counts the wins.
class Odds {
 public:
  static constexpr std::uint64_t kRuns = 4000;

  struct Count {
    std::uint64_t wins = 0;
    std::uint64_t runs = 0;
    std::uint64_t seeds_used = 0;  ///< Some seeds leave nobody to fight, and give no run.
    std::string problem;           ///< Why it has stopped early.

    bool is_final() const { return seeds_used >= kRuns || !problem.empty(); }
  };

  explicit Odds(int threads)
      : threads_(threads), worker_([this](const std::stop_token& stop) { work(stop); }) {}

  /// It returns at once. A scenario whose battles are those of one before keeps its count.
  void ask(const Scenario& original, const Scenario& changed);

  /// Of the original, and of the changed one.
  std::array<Count, 2> counts() const;

 private:
  struct Question {
    std::string key;
    Scenario scenario;
    std::shared_ptr<const PreparedScenario> prepared = nullptr;
    std::uint64_t stride = 1;
    Count count = {};
  };

  void work(const std::stop_token& stop);
  void play_some(Question& question, Count& count);

  int threads_;
  mutable std::mutex mutex_;  ///< Guards the list of questions, and their counts.
  std::condition_variable_any asked_;
  std::vector<std::shared_ptr<Question>> questions_;
  std::vector<std::shared_ptr<const PreparedScenario>> lenders_;  ///< Of a mesh or an island.
  std::jthread worker_;
};

}  // namespace skerry
