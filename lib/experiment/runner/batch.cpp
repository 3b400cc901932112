#include "experiment/runner/batch.hpp"

#include <atomic>
#include <mutex>

#include "battle/battle.hpp"
#include "battle/external_pilot.hpp"
#include "core/errors.hpp"
#include "experiment/runner/store.hpp"
#include "os/parallel.hpp"

namespace skerry {
namespace {

std::vector<RoleResult> results_by_role(const World& world) {
  const auto key = [](const RoleResult& result) { return std::pair(result.role, result.team); };
  std::vector<RoleResult> results;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const UnitTotals& totals = world.totals[id];
    const RoleResult own{totals.role,
                         world.units[id].team,
                         1,
                         world.units[id].alive() ? 1 : 0,
                         totals.damage_dealt,
                         totals.damage_taken,
                         totals.healing,
                         static_cast<double>(totals.kills),
                         ability_record_of(world, id)};
    const auto place = std::ranges::lower_bound(results, key(own), {}, key);
    if (place != results.end() && key(*place) == key(own)) {
      place->add(own);
    } else {
      results.insert(place, own);
    }
  }
  return results;
}

// What a thread plays with.
struct Seat {
  explicit Seat(const PreparedScenario& prepared) : battle(prepared) {}

  Battle battle;
  std::optional<ExternalPilot> bot;
};

RunResult run_one(Seat& seat, const Batches& batches, const PreparedScenario& prepared,
                  std::shared_ptr<const Island> island, std::uint64_t seed) {
  Battle& battle = seat.battle;
  RunResult result;
  result.seed = seed;
  battle.keep_events(batches.watch != nullptr);
  if (!battle.try_start(prepared, std::move(island), seed)) return result;
  const bool has_bot = batches.bot != nullptr && is_played_externally(prepared.rules().settings);
  if (has_bot && !seat.bot) battle.pilot().connect(seat.bot.emplace(*batches.bot));
  if (batches.watch) result.watched = batches.watch(battle);
  battle.finish();
  if (has_bot) seat.bot.value().finish(battle.world());
  const World& world = battle.world();
  result.ending = world.ending;
  result.ticks = world.tick;
  result.hash = hash_state(world);
  result.metrics = measure(world);
  result.roles = results_by_role(world);
  result.misplaced = list_misplaced(world);
  result.camps_missing = camps_missing(world);
  if (world.ending->outcome == Outcome::win) result.unfired = list_unfired(world);
  return result;
}

// Battles keep their buffers from run to run, and bots their processes, so there is a seat for each
// job under way.
class SeatPool {
 public:
  std::unique_ptr<Seat> borrow(const PreparedScenario& prepared) {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return std::make_unique<Seat>(prepared);
    std::unique_ptr<Seat> seat = std::move(idle_.back());
    idle_.pop_back();
    return seat;
  }

  void give_back(std::unique_ptr<Seat> seat) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(seat));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Seat>> idle_;
};

struct Played {
  RunResult run;
  bool was_stored = false;
};

// Variants that are under way together. A job plays all of them on a few seeds.
class VariantGroup {
 public:
  VariantGroup(const Batches& batches, std::size_t first, std::size_t count,
               std::size_t first_overall)
      : batches_(batches), first_(first), first_overall_(first_overall), prepared_(count) {}

  std::size_t size() const { return prepared_.size(); }
  const Seeds& seeds() const { return *batches_.seeds; }

  // Results come by seed, and then by variant.
  std::vector<Played> play(std::uint64_t from, std::uint64_t to, SeatPool& pool) {
    prepare_variants();
    std::unique_ptr<Seat> seat = pool.borrow(*prepared_.front());
    std::vector<Played> results;
    for (std::uint64_t index = from; index < to; ++index) {
      const std::uint64_t seed = seeds()[index];
      std::vector<std::shared_ptr<const Island>> islands(size());
      for (std::size_t i = 0; i < size(); ++i) {
        if (auto stored = is_stored(i) ? stores_[i].find(seed) : std::nullopt) {
          results.push_back({std::move(*stored), true});
          continue;
        }
        std::shared_ptr<const Island>& island = islands[lenders_[i]];
        if (!island) island = prepared_[i]->island_for(seed);
        results.push_back({run_one(*seat, batches_, *prepared_[i], island, seed)});
        if (std::ranges::count(lenders_, lenders_[i]) == 1) island.reset();
      }
    }
    pool.give_back(std::move(seat));
    return results;
  }

  void deliver(std::uint64_t from, const std::vector<Played>& results,
               const std::function<void(const Delivered&)>& take) {
    for (std::size_t i = 0; i < results.size(); ++i) {
      const std::size_t variant = i % size();
      const bool is_last = from + i / size() + 1 == seeds().size();
      const auto& [run, was_stored] = results[i];
      if (is_stored(variant) && !was_stored) stores_[variant].add(run);
      if (!stores_.empty() && is_last) stores_[variant].flush();
      take({first_overall_ + variant, *prepared_[variant], run, is_last, was_stored});
    }
  }

  void save() {
    for (ScenarioStore& stored : stores_) stored.flush();
  }

 private:
  // A bot can change while its command stays the same.
  bool is_stored(std::size_t i) const {
    return !stores_.empty() && !batches_.watch &&
           !is_played_externally(prepared_[i]->rules().settings);
  }

  void prepare_variants() {
    const std::scoped_lock lock(mutex_);
    for (std::size_t i = lenders_.size(); i < size(); ++i) {
      prepared_[i] = batches_.prepared(first_ + i);
      if (batches_.store != nullptr) stores_.emplace_back(*batches_.store, *prepared_[i]);
      std::size_t lender = 0;
      while (lender < i && !prepared_[i]->has_islands_of(*prepared_[lender])) ++lender;
      lenders_.push_back(lender);
    }
  }

  const Batches& batches_;
  std::size_t first_;
  std::size_t first_overall_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<const PreparedScenario>> prepared_;
  std::vector<std::size_t> lenders_;  ///< For each, the first variant with the same islands.
  std::deque<ScenarioStore> stores_;  ///< For each, if there is a store.
};

// Cuts the batches into groups, and the groups into jobs.
class Schedule {
 public:
  Schedule(std::span<const Batches> all, int threads,
           const std::function<void(const Delivered&)>& take)
      : left_(all), take_(take) {
    constexpr std::uint64_t kFewestJobsPerThread = 8;
    std::uint64_t battles = 0;
    for (const Batches& batches : all) battles += batches.variants * batches.seeds->size();
    most_per_job_ = std::clamp<std::uint64_t>(
        battles / (kFewestJobsPerThread * static_cast<std::uint64_t>(threads)), 1, kMostRunsPerJob);
  }

  Job next_job() {
    if ((!group_ || next_seed_ == group_->seeds().size()) && !start_group()) return {};
    const std::uint64_t runs = std::min(kStepsPerJob / (recent_steps_ + 1), most_per_job_);
    const std::uint64_t from = next_seed_;
    next_seed_ =
        std::min(group_->seeds().size(), from + std::max<std::uint64_t>(runs / group_->size(), 1));
    return [this, group = group_, from, to = next_seed_]() -> Delivery {
      std::vector<Played> results = group->play(from, to, pool_);
      recent_steps_ = static_cast<std::uint64_t>(results.back().run.metrics[unit_steps_]);
      return [this, group, from, done = std::move(results)] {
        delivering_ = group;
        group->deliver(from, done, take_);
      };
    };
  }

  // Groups deliver in turn, so only one can hold runs that are not yet in the store.
  void save() const {
    if (delivering_) delivering_->save();
  }

 private:
  // Short battles go several to a job, or handing them out would cost as much as running them.
  static constexpr std::uint64_t kStepsPerJob = 100'000;
  static constexpr std::uint64_t kMostRunsPerJob = 64;

  bool start_group() {
    // Whoever takes the results may keep those of every variant that is under way.
    constexpr std::uint64_t kMostRunsPerGroup = 500'000;
    constexpr std::uint64_t kMostVariants = 32;
    for (; !left_.empty() && next_variant_ == left_.front().variants; next_variant_ = 0) {
      left_ = left_.subspan(1);
    }
    if (left_.empty()) return false;
    const Batches& batches = left_.front();
    const auto count =
        std::min<std::uint64_t>({batches.variants - next_variant_, kMostVariants, most_per_job_,
                                 kMostRunsPerGroup / batches.seeds->size() + 1});
    group_ = std::make_shared<VariantGroup>(batches, next_variant_, count, variants_started_);
    next_variant_ += count;
    variants_started_ += count;
    next_seed_ = 0;
    return true;
  }

  std::span<const Batches> left_;
  const std::function<void(const Delivered&)>& take_;
  std::uint64_t most_per_job_ = 1;
  std::size_t unit_steps_ = metric_index("unit_steps");
  std::atomic<std::uint64_t> recent_steps_ = kStepsPerJob;
  SeatPool pool_;
  std::shared_ptr<VariantGroup> group_;
  std::shared_ptr<VariantGroup> delivering_;
  std::size_t next_variant_ = 0;
  std::size_t variants_started_ = 0;
  std::uint64_t next_seed_ = 0;
};

}  // namespace

void RoleResult::add(const RoleResult& other) {
  count += other.count;
  alive += other.alive;
  damage_dealt += other.damage_dealt;
  damage_taken += other.damage_taken;
  healing += other.healing;
  kills += other.kills;
  record.add(other.record);
}

void run_batches(std::span<const Batches> all, int threads,
                 const std::function<void(const Delivered&)>& take) {
  Schedule schedule(all, threads, take);
  try {
    run_in_order(threads, [&] { return schedule.next_job(); });
  } catch (const Interrupted&) {
    schedule.save();
    throw;
  }
}

void run_batch(const PreparedScenario& prepared, const Seeds& seeds, int threads,
               const std::function<void(const RunResult&)>& take) {
  const auto lend = [&](std::size_t /*variant*/) {
    return std::shared_ptr<const PreparedScenario>(&prepared,
                                                   [](const PreparedScenario* /*not_ours*/) {});
  };
  const Batches only{1, lend, &seeds};
  run_batches({&only, 1}, threads, [&](const Delivered& delivered) { take(delivered.run); });
}

}  // namespace skerry
