#include "play/odds.hpp"

#include <chrono>

#include "experiment/runner/batch.hpp"
#include "os/parallel.hpp"
#include "scenario/diff.hpp"

namespace skerry {

void Odds::ask(const Scenario& original, const Scenario& changed) {
  const std::array<std::pair<std::string, const Scenario*>, 2> asked{
      {{battle_key(original), &original}, {battle_key(changed), &changed}}};
  const std::scoped_lock lock(mutex_);
  for (const auto& [key, scenario] : asked) {
    const auto known = std::ranges::find(questions_, key, &Question::key);
    questions_.push_back(
        known != questions_.end() ? *known : std::make_shared<Question>(Question{key, *scenario}));
  }
  questions_.erase(questions_.begin(), questions_.end() - 2);
  asked_.notify_one();
}

std::array<Odds::Count, 2> Odds::counts() const {
  const std::scoped_lock lock(mutex_);
  if (questions_.empty()) return {};
  return {questions_[0]->count, questions_[1]->count};
}

// In strides that are short enough for a new question not to wait.
void Odds::play_some(Question& question, Count& count) try {
  constexpr std::chrono::milliseconds kShort{40};
  if (!question.prepared) {
    question.prepared = std::make_shared<const PreparedScenario>(question.scenario, lenders_);
    lenders_ = {question.prepared};
  }
  const auto start = std::chrono::steady_clock::now();
  const Seeds seeds(
      1 + count.seeds_used,
      std::min(question.stride * static_cast<std::uint64_t>(threads_), kRuns - count.seeds_used));
  run_batch(*question.prepared, seeds, threads_, [&](const RunResult& run) {
    if (!run.ending) return;
    ++count.runs;
    count.wins += run.ending->outcome == Outcome::win ? 1U : 0U;
  });
  count.seeds_used += seeds.size();
  if (std::chrono::steady_clock::now() - start < kShort) question.stride *= 2;
} catch (const std::exception& error) {
  count.problem = error.what();
}

void Odds::work(const std::stop_token& stop) {
  give_way();
  std::unique_lock lock(mutex_);
  std::shared_ptr<Question> next;
  const auto has_work = [&] {
    next = nullptr;
    for (const auto& question : questions_) {
      if (question->count.is_final()) continue;
      if (!next || question->count.seeds_used <= next->count.seeds_used) next = question;
    }
    return next != nullptr;
  };
  while (asked_.wait(lock, stop, has_work) && !stop.stop_requested()) {
    Count count = next->count;
    lock.unlock();
    play_some(*next, count);
    lock.lock();
    next->count = std::move(count);
  }
}

}  // namespace skerry
