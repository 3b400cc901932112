#include "experiment/runner/shard.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace skerry {

Shard Shard::parse(std::string_view text) {
  constexpr std::uint64_t kMostShards = 1'000'000;
  const std::size_t slash = text.find('/');
  const auto index = parse_unsigned(text.substr(0, slash));
  const auto count = slash == text.npos ? std::nullopt : parse_unsigned(text.substr(slash + 1));
  if (!index || !count || *count == 0 || *count > kMostShards) {
    throw InputError(
        fmt::format("--shard: expected I/N, such as 0/4, with N up to {}, but found {}",
                    with_commas(kMostShards), in_quotes(text)));
  }
  if (*index >= *count) {
    throw InputError(fmt::format("--shard {}: shards count from 0, so the last is {}/{}", text,
                                 *count - 1, *count));
  }
  return {*index, *count};
}

// Seeds are shared out where there are enough: then every shard meets the slow variants alike, and
// no island is made twice. The turn moves on with each piece of work, so that small ones spread.
Workload Shard::share_of(const Workload& plan) const {
  constexpr std::uint64_t kEnoughSeedsEach = 8;
  Workload share;
  std::uint64_t turn = index;
  for (const Work& work : plan) {
    const std::uint64_t seeds = work.seeds.size();
    const bool by_seed = seeds >= kEnoughSeedsEach * count || seeds >= work.variants;
    const std::uint64_t total = by_seed ? seeds : work.variants;
    const std::uint64_t from = total * turn / count;
    const std::uint64_t to = total * (turn + 1) / count;
    turn = (turn + 1) % count;
    if (from == to) continue;
    if (by_seed) {
      share.push_back({work.variants, work.scenario, work.seeds.slice(from, to)});
    } else {
      const auto scenario = [all = work.scenario, from](std::size_t i) { return all(from + i); };
      share.push_back({to - from, scenario, work.seeds});
    }
  }
  return share;
}

}  // namespace skerry
