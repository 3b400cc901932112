#include "experiment/batch.hpp"

#include <atomic>
#include <mutex>

#include "battle/battle.hpp"
#include "os/parallel.hpp"

namespace skerry {
namespace {

std::vector<RoleResult> results_by_role(const World& world) {
  const auto key = [](const RoleResult& result) { return std::pair(result.role, result.team); };
  std::vector<RoleResult> results;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const Record& record = world.records[id];
    const RoleResult own{record.role,
                         world.units[id].team,
                         1,
                         world.units[id].alive() ? 1 : 0,
                         record.damage_dealt,
                         record.damage_taken,
                         record.healing,
                         static_cast<double>(record.kills)};
    const auto place = std::ranges::lower_bound(results, key(own), {}, key);
    if (place != results.end() && key(*place) == key(own)) {
      place->add(own);
    } else {
      results.insert(place, own);
    }
  }
  return results;
}

RunResult run_one(Battle& battle, std::uint64_t seed) {
  RunResult result;
  result.seed = seed;
  if (!battle.try_start(seed)) return result;
  battle.finish();
  const World& world = battle.world();
  result.ending = world.ending;
  result.ticks = world.tick;
  result.hash = hash_state(world);
  result.metrics = measure(world);
  result.roles = results_by_role(world);
  result.misplaced = list_misplaced(world);
  return result;
}

// Battles keep their buffers from run to run, so there is one for each job under way.
class BattlePool {
 public:
  explicit BattlePool(const Arena& arena) : arena_(arena) {}

  std::unique_ptr<Battle> borrow() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return std::make_unique<Battle>(arena_);
    std::unique_ptr<Battle> battle = std::move(idle_.back());
    idle_.pop_back();
    return battle;
  }

  void give_back(std::unique_ptr<Battle> battle) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(battle));
  }

 private:
  const Arena& arena_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Battle>> idle_;
};

}  // namespace

void RoleResult::add(const RoleResult& other) {
  count += other.count;
  alive += other.alive;
  damage_dealt += other.damage_dealt;
  damage_taken += other.damage_taken;
  healing += other.healing;
  kills += other.kills;
}

void run_batch(const Arena& arena, const Seeds& seeds, int threads,
               const std::function<void(const RunResult&)>& take) {
  // Short battles go several to a job, or handing them out would cost as much as running them.
  constexpr Tick kTicksPerJob = 8192;
  constexpr Tick kMostRunsPerJob = 64;
  std::atomic<Tick> recent_ticks = kTicksPerJob;
  BattlePool pool(arena);
  std::uint64_t next = 0;

  run_in_order(threads, [&]() -> Job {
    if (next == seeds.size()) return {};
    const std::uint64_t first = next;
    const Tick runs = std::clamp(kTicksPerJob / (recent_ticks + 1), 1, kMostRunsPerJob);
    next = std::min(seeds.size(), next + static_cast<std::uint64_t>(runs));
    return [&, first, end = next]() -> Delivery {
      std::unique_ptr<Battle> battle = pool.borrow();
      std::vector<RunResult> results;
      for (std::uint64_t i = first; i < end; ++i) results.push_back(run_one(*battle, seeds[i]));
      const bool is_small = battle->world().units.size() < kGridFrom;
      recent_ticks = is_small ? results.back().ticks : kTicksPerJob;
      pool.give_back(std::move(battle));
      return [&take, done = std::move(results)] { std::ranges::for_each(done, take); };
    };
  });
}

}  // namespace skerry
