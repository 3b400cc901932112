// One share of a study's work.
#pragma once

#include "experiment/runner/work.hpp"

namespace skerry {

struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  /// "I/N", with I from 0. Throws InputError.
  static Shard parse(std::string_view text);

  /// The shares of all the shards hold each battle of the plan once.
  Workload share_of(const Workload& plan) const;
};

}  // namespace skerry
