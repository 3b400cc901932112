// The work that is done for every pair of neighbours, in vector code that picks the widest
// instructions that the CPU has. Every width gives the same bits.
#pragma once

#include <string>
#include <vector>

#include "sim/crowd.hpp"

namespace skerry {

/// Fills in what each of `us` senses, and its separation, alignment and cohesion.
void sense_and_flock(Crowd& us, Crowd& them);

/// Fills in `us.push`: half of each overlap with anyone in either crowd. Nobody has moved farther
/// than `drift` since the crowds were gathered. False if nobody overlaps.
bool find_pushes(Crowd& us, const Crowd& them, float drift);

/// The vector instruction sets that this CPU and this build share, widest first.
std::vector<std::string> vector_targets();

/// For tests and benchmarks: uses that one from now on, or the best again if it is empty.
void force_vector_target(std::string_view name);

}  // namespace skerry
