#include "experiment/runner/runner.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/parallel.hpp"
#include "pilot/pilot.hpp"

namespace skerry {
namespace {

std::size_t count_variants(const Workload& plan) {
  std::size_t variants = 0;
  for (const Work& work : plan) variants += work.variants;
  return variants;
}

std::uint64_t count_battles(const Workload& plan) {
  std::uint64_t battles = 0;
  for (const Work& work : plan) battles += work.variants * work.seeds.size();
  return battles;
}

}  // namespace

Work work_of(std::vector<Scenario> scenarios, Seeds seeds) {
  const std::size_t count = scenarios.size();
  return {count, [all = std::move(scenarios)](std::size_t i) { return all[i]; }, std::move(seeds)};
}

void Runner::run(const Workload& plan, const Take& take, const Observe& observe) {
  check(plan);
  if (sharing_.store && !store_) store_.emplace(*sharing_.store);
  if (!sharing_.shard && !sharing_.dry_run) return play(plan, take, observe);
  const Workload share = sharing_.shard.value_or(Shard{}).share_of(plan);
  if (!sharing_.dry_run) play(share, {}, {});
  throw PartDone{count_battles(plan), count_battles(share)};
}

void Runner::run_unshared(const Workload& plan, const Take& take) {
  const Sharing own = sharing_;
  sharing_.shard.reset();
  sharing_.dry_run = false;
  run(plan, take);
  sharing_ = own;
}

std::vector<Tally> Runner::run_unshared(const Workload& plan) {
  std::vector<Tally> tallies;
  run_unshared(plan,
               [&](std::size_t /*variant*/, Tally tally) { tallies.push_back(std::move(tally)); });
  return tallies;
}

void Runner::play(const Workload& plan, const Take& take, const Observe& observe) {
  std::vector<Batches> all;
  for (const Work& work : plan) {
    const auto prepared = [this, &work](std::size_t i) { return prepare(work.scenario(i)); };
    all.push_back({work.variants, prepared, &work.seeds, store_ ? &*store_ : nullptr,
                   bot_ ? &*bot_ : nullptr, work.watch});
  }
  const std::uint64_t battles = count_battles(plan);
  if (battles == 0) return;
  const bool has_own_bar = !progress_;
  if (has_own_bar) expect(battles);

  std::map<std::size_t, Tally> under_way;
  run_batches(all, threads_, [&](const Delivered& delivered) {
    ++(delivered.was_stored ? found_ : played_);
    delivered.was_stored ? progress_->skip() : progress_->advance();
    if (!take) return;
    Tally& tally = under_way.try_emplace(delivered.variant, delivered.prepared).first->second;
    tally.add(delivered.run);
    if (observe) observe(delivered.run);
    if (!delivered.is_last) return;
    tally.close(delivered.prepared);
    take(delivered.variant, std::move(under_way.extract(delivered.variant).mapped()));
  });
  if (has_own_bar) finish();
}

std::vector<Tally> Runner::run(const Workload& plan) {
  std::vector<Tally> tallies;
  tallies.reserve(count_variants(plan));  // Growing would copy their rows.
  run(plan, [&](std::size_t /*variant*/, Tally tally) { tallies.push_back(std::move(tally)); });
  return tallies;
}

void Runner::finish() {
  if (progress_ && (played_ > 0 || found_ == 0)) progress_->finish();
  progress_.reset();
  const std::string note =
      fmt::format("The store had {} {}\n", played_ == 0 ? "all" : with_commas(found_) + " of the",
                  count_of(found_ + played_, "battle"));
  if (found_ > 0 && !quiet_) std::fputs(note.c_str(), stderr);
  found_ = played_ = 0;
}

void Runner::check(const Workload& plan) {
  constexpr std::size_t kFewestToShow = 5000;
  const std::size_t variants = count_variants(plan);
  Progress progress(variants, "variant", quiet_ || variants < kFewestToShow);
  auto work = plan.begin();
  std::size_t next = 0;
  run_in_order(threads_, [&]() -> Job {
    for (; work != plan.end() && next == work->variants; next = 0) ++work;
    if (work == plan.end()) return {};
    return [&, work, variant = next++]() -> Delivery {
      const Scenario scenario = work->scenario(variant);
      if (!bot_ && is_played_externally(scenario.battle)) {
        throw InputError(
            "player.pilot: `external` needs a bot; choose another pilot, or give run, compare or "
            "sweep a --bot COMMAND");
      }
      return [&, pilot = pilot_name(scenario.battle)] {
        if (pilot) pilots_.insert(*pilot);
        progress.advance();
      };
    };
  });
}

std::shared_ptr<const PreparedScenario> Runner::prepare(Scenario scenario) {
  constexpr std::size_t kMostLenders = 8;
  const std::scoped_lock lock(mutex_);
  auto prepared = std::make_shared<const PreparedScenario>(std::move(scenario), lenders_);
  std::erase_if(lenders_, [&](const auto& lender) { return lender->has_islands_of(*prepared); });
  if (lenders_.size() == kMostLenders) lenders_.erase(lenders_.begin());
  return lenders_.emplace_back(std::move(prepared));
}

}  // namespace skerry
