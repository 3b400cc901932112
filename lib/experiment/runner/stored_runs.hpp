// Finished runs of one scenario as the bytes of a file: one chunk of a store.
#pragma once

#include "experiment/runner/batch.hpp"

namespace skerry {

inline constexpr std::size_t kMostRunsPerChunk = 2048;

/// `key` is the scenario's, so that a chunk is good for no other.
std::string write_runs(std::string_view key, std::span<const RunResult> runs);

/// Takes any bytes. Throws InputError, which gives the reason, unless they are what `write_runs`
/// gave for this key, in a scenario with so many roles.
std::vector<RunResult> read_runs(std::string_view bytes, std::string_view key, std::size_t roles);

/// Appends the checksum with which a chunk ends.
std::string seal_runs(std::string bytes);

}  // namespace skerry
