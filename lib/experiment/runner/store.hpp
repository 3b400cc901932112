// Finished runs, kept on disk. docs/clusters.md has the layout.
//
// A chunk never changes, appears by a rename, and is named by what it holds. So any number of
// processes can share a store with no lock: at worst, two of them compute the same runs.
#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <unordered_map>

#include "experiment/runner/stored_runs.hpp"
#include "os/descriptor.hpp"

namespace skerry {

/// Changes with any source file that could change a run's result. The build works it out.
extern const std::string_view kSimulatorIdentity;

class Store {
 public:
  /// Makes the folder. Throws EnvironmentError if nothing can be written there.
  explicit Store(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }

  /// How long finished runs may wait in memory. It grows with the study, to keep files few.
  std::chrono::duration<double> patience() const;

 private:
  std::filesystem::path folder_;
  std::chrono::steady_clock::time_point opened_ = std::chrono::steady_clock::now();
};

/// One scenario's part of a store.
class ScenarioStore {
 public:
  ScenarioStore(const Store& store, const PreparedScenario& prepared);

  /// From any thread, and once for each seed. A damaged chunk is reported on standard error and
  /// removed.
  std::optional<RunResult> find(std::uint64_t seed);

  // These two are for one thread at a time, and throw EnvironmentError.
  void add(const RunResult& run);
  void flush();

 private:
  struct Chunk {
    std::string name;
    std::uint64_t lowest = 0;
    std::uint64_t highest = 0;
    bool is_indexed = false;
  };

  void list_chunks();
  void index(Chunk& chunk);

  const Store& store_;
  std::string key_;
  std::filesystem::path folder_;
  std::size_t roles_;

  std::mutex mutex_;
  std::vector<Chunk> chunks_;
  /// Only places are kept, so that seeds in any order cost little time and little memory.
  std::unordered_map<std::uint64_t, std::pair<const Chunk*, StoredRun>> places_;
  const Chunk* open_chunk_ = nullptr;
  Descriptor open_file_;

  std::vector<RunResult> unsaved_;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
};

}  // namespace skerry
