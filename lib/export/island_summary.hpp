// An island's statistics, for people and for programs.
#pragma once

#include <string>

#include "island/island.hpp"

namespace skerry {

// Both take the seed, because one flat island stands for those of every seed.
std::string island_summary_table(const Island& island, std::uint64_t seed);
std::string island_summary_json(const Island& island, std::uint64_t seed);

/// Puts the seed in place of each `{seed}` in a file's name.
std::string name_for_seed(std::string pattern, std::uint64_t seed);

}  // namespace skerry
