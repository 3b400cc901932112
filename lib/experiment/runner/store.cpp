#include "experiment/runner/store.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <cstdio>

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "core/numbers.hpp"
#include "experiment/runner/stored_runs.hpp"
#include "os/output_file.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

constexpr std::string_view kChunkExtension = ".runs";

// None if the file has gone, since another process may have found it damaged; or if it cannot be
// read, which may be no fault of the file's.
std::optional<std::string> read_chunk_file(const std::filesystem::path& path) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 28;
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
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

std::string key_of(const Scenario& scenario) {
  Scenario essence;
  essence.island = scenario.island;
  essence.battle = scenario.battle;
  if (const auto& island = scenario.saved_island) {
    essence.island.file = hash_text(hash_of(hash_island(*island), island->seed));
  }
  const std::string text = scenario_as_json(std::move(essence));
  // Two hashes, since a store may see billions of pairs of scenarios.
  return hash_text(hash_of(0, std::string_view(text))) +
         hash_text(hash_of(1, std::string_view(text)));
}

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
      key_(key_of(prepared.scenario())),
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
    if (lowest && highest) chunks_.push_back({name, *lowest, *highest});
  }
  std::ranges::sort(chunks_, {}, &Chunk::name);
}

void ScenarioStore::load(Chunk& chunk) {
  constexpr std::size_t kMostLoaded = 3;
  const std::filesystem::path path = folder_ / chunk.name;
  try {
    if (const auto bytes = read_chunk_file(path)) chunk.runs = read_runs(*bytes, key_, roles_);
  } catch (const InputError& damage) {
    const std::string note = fmt::format(
        "warning: {} is damaged, so its runs are played again: {}\n", path.string(), damage.what());
    std::fputs(note.c_str(), stderr);
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }
  std::ranges::sort(chunk.runs, {}, &RunResult::seed);
  chunk.seeds.emplace(chunk.runs.size());
  std::ranges::transform(chunk.runs, chunk.seeds->begin(), &RunResult::seed);

  loaded_.push_back(&chunk);
  if (loaded_.size() <= kMostLoaded) return;
  loaded_.front()->runs = std::vector<RunResult>();
  loaded_.pop_front();
}

std::optional<RunResult> ScenarioStore::find(std::uint64_t seed) {
  const std::scoped_lock lock(mutex_);
  for (Chunk& chunk : chunks_) {
    if (seed < chunk.lowest || seed > chunk.highest) continue;
    if (chunk.seeds && !std::ranges::binary_search(*chunk.seeds, seed)) continue;
    if (chunk.runs.empty()) load(chunk);
    const auto run = std::ranges::lower_bound(chunk.runs, seed, {}, &RunResult::seed);
    if (run != chunk.runs.end() && run->seed == seed) return *run;
  }
  return std::nullopt;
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
