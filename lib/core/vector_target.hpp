// Which vector instructions the kernels use. Every choice gives the same bits.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace skerry {

/// The vector instruction sets that this CPU and this build share, widest first.
std::vector<std::string> vector_targets();

/// For tests and benchmarks: battles that start from now on use that one, or the best if it is "".
void force_vector_target(std::string_view name);

/// The bit that Highway has for the one in use.
std::int64_t chosen_vector_target();

}  // namespace skerry
