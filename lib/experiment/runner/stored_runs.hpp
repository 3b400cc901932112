// Finished runs of one scenario as the bytes of a file: one chunk of a store.
#pragma once

#include "experiment/runner/batch.hpp"

namespace skerry {

inline constexpr std::size_t kMostRunsPerChunk = 2048;

/// `key` is the scenario's, so that a chunk is good for no other.
std::string write_runs(std::string_view key, std::span<const RunResult> runs);

/// Where a run lies in its chunk.
struct StoredRun {
  std::uint64_t seed = 0;
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

/// Takes any bytes. Throws InputError, which gives the reason, unless they are what `write_runs`
/// gave for this key, in a scenario with so many roles.
std::vector<StoredRun> index_runs(std::string_view bytes, std::string_view key, std::size_t roles);

/// Removes one run from the front of the bytes. Throws InputError if they hold none.
RunResult take_run(std::string_view& bytes, std::size_t roles);

/// Appends the checksum with which a chunk ends.
std::string seal_runs(std::string bytes);

}  // namespace skerry
