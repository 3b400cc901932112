#include "experiment/runner/store.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "experiment/runner/stored_runs.hpp"
#include "os/output_file.hpp"
#include "scenario/diff.hpp"

namespace skerry {
namespace {

constexpr std::string_view kChunkExtension = ".runs";

// None if the file has gone, since another process may have found it damaged; or if it cannot be
// read, which may be no fault of the file's.
std::optional<std::string> read_chunk_file(const std::filesystem::path& path) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  const Descriptor file = open_to_read(path);
  std::string bytes;
  if (file.is_open() && read_all(file.number(), bytes, kMostBytes)) return bytes;
  if (errno != ENOENT && errno != ESTALE) {
    const std::string reason = last_error();
    const std::string note = fmt::format(
        "warning: cannot read {}, so its runs are played again: {}\n", path.string(), reason);
    std::fputs(note.c_str(), stderr);
  }
  return std::nullopt;
}

}  // namespace

Store::Store(const std::filesystem::path& folder) : folder_(folder / kSimulatorIdentity) {
  std::error_code error;
  if (!std::filesystem::create_directories(folder_, error) && error) {
    throw EnvironmentError(
        fmt::format("cannot make the store {}: {}", folder.string(), error.message()));
  }
  const OutputFile never_committed(folder_ / "probe");
}

std::chrono::duration<double> Store::patience() const {
  using Seconds = std::chrono::duration<double>;
  return std::clamp(Seconds(std::chrono::steady_clock::now() - opened_) / 20, Seconds(0.5),
                    Seconds(60));
}

ScenarioStore::ScenarioStore(const Store& store, const PreparedScenario& prepared)
    : store_(store),
      key_(battle_key(prepared.scenario())),
      folder_(store.folder() / key_),
      roles_(prepared.rules().roles.size()) {
  list_chunks();
}

// Whatever else is in the folder, such as the unfinished file of a killed process, is left alone.
void ScenarioStore::list_chunks() {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    const std::size_t first = name.find('-');
    const std::size_t second = name.find('-', first + 1);
    if (second == std::string::npos || !name.ends_with(kChunkExtension)) continue;
    const auto lowest = parse_unsigned(name.substr(0, first));
    const auto highest = parse_unsigned(name.substr(first + 1, second - first - 1));
    std::error_code gone;
    const bool is_pipe = entry->is_fifo(gone);  // Opening one would wait for ever.
    if (lowest && highest && !is_pipe) chunks_.push_back({name, *lowest, *highest});
  }
  std::ranges::sort(chunks_, {}, &Chunk::name);
}

void ScenarioStore::index(Chunk& chunk) {
  chunk.is_indexed = true;
  const std::filesystem::path path = folder_ / chunk.name;
  try {
    const std::optional<std::string> bytes = read_chunk_file(path);
    if (!bytes) return;
    for (const StoredRun& run : index_runs(*bytes, key_, roles_)) places_[run.seed] = {&chunk, run};
  } catch (const InputError& damage) {
    const std::string note = fmt::format(
        "warning: {} is damaged, so its runs are played again: {}\n", path.string(), damage.what());
    std::fputs(note.c_str(), stderr);
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
}

std::optional<RunResult> ScenarioStore::find(std::uint64_t seed) {
  const std::scoped_lock lock(mutex_);
  for (Chunk& chunk : chunks_) {
    if (places_.contains(seed)) break;
    if (!chunk.is_indexed && seed >= chunk.lowest && seed <= chunk.highest) index(chunk);
  }
  const auto place = places_.extract(seed);
  if (!place) return std::nullopt;
  const auto& [chunk, run] = place.mapped();
  if (std::exchange(open_chunk_, chunk) != chunk) open_file_ = open_to_read(folder_ / chunk->name);
  const std::string bytes = read_at(open_file_.number(), run.offset, run.size);
  if (bytes.size() < run.size) return std::nullopt;  // Someone has deleted the chunk.
  std::string_view rest = bytes;
  return take_run(rest, roles_);
}

void ScenarioStore::add(const RunResult& run) {
  unsaved_.push_back(run);
  const bool is_due = std::chrono::steady_clock::now() - saved_at_ >= store_.patience();
  if (is_due || unsaved_.size() == kMostRunsPerChunk) flush();
}

void ScenarioStore::flush() {
  if (unsaved_.empty()) return;
  const std::vector<RunResult> runs = std::exchange(unsaved_, {});
  const std::string bytes = write_runs(key_, runs);
  const auto [lowest, highest] = std::ranges::minmax_element(runs, {}, &RunResult::seed);
  // A folder that `OutputFile` made it would remove on failing, maybe under another process.
  std::error_code left_to_the_file;
  std::filesystem::create_directory(folder_, left_to_the_file);
  OutputFile file(folder_ / fmt::format("{}-{}-{}{}", lowest->seed, highest->seed,
                                        bytes.substr(bytes.size() - 8), kChunkExtension));
  file.write(bytes);
  file.commit();
  saved_at_ = std::chrono::steady_clock::now();
}

}  // namespace skerry
