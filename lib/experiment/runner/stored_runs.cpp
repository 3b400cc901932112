// Only the simulator that wrote a chunk ever reads it, so the layout has no version.
#include "experiment/runner/stored_runs.hpp"

#include "core/hash.hpp"
#include "core/numbers.hpp"
#include "replay/bytes.hpp"

namespace skerry {
namespace {

constexpr std::string_view kRunsSignature = "Skerry runs\n";
constexpr std::size_t kChecksumSize = 16;

// Each of the two has the same calls, so that one list of a run's fields serves both.
class RunWriter {
 public:
  explicit RunWriter(std::string& bytes) : bytes_(bytes) {}

  template <class Whole>
  void whole(Whole value, std::uint64_t /*most*/) {
    append_varint(bytes_, static_cast<std::uint64_t>(value));
  }
  // A round number ends in zero bytes, which a varint drops if they come first.
  void real(double value) {
    append_varint(bytes_, __builtin_bswap64(std::bit_cast<std::uint64_t>(value)));
  }
  template <class List>
  void length(const List& list) {
    append_varint(bytes_, list.size());
  }
  bool present(const std::optional<Ending>& ending) {
    append_varint(bytes_, ending ? 1 : 0);
    return ending.has_value();
  }
  void text(const std::string& value) {
    length(value);
    bytes_ += value;
  }
  template <class T, class Pass>
  void entries(const NameMap<T>& map, Pass pass) {
    length(map);
    for (const auto& [name, value] : map) {
      text(name);
      pass(value);
    }
  }

 private:
  std::string& bytes_;
};

class RunReader {
 public:
  explicit RunReader(std::string_view& bytes) : bytes_(bytes) {}

  template <class Whole>
  void whole(Whole& value, std::uint64_t most) {
    const std::uint64_t number = take_varint(bytes_);
    require_sound(number <= most, "a number is out of range");
    value = static_cast<Whole>(number);
  }
  void real(double& value) {
    value = std::bit_cast<double>(__builtin_bswap64(take_varint(bytes_)));
    require_sound(std::abs(value) < 1e100, "a number is out of range");  // Its square must fit.
  }
  template <class List>
  void length(List& list) {
    std::size_t size = 0;
    whole(size, bytes_.size());
    list.resize(size);
  }
  bool present(std::optional<Ending>& ending) {
    bool is_there = false;
    whole(is_there, 1);
    if (is_there) ending.emplace();
    return is_there;
  }
  void text(std::string& value) { value = take_bytes(bytes_, take_varint(bytes_)); }
  template <class T, class Pass>
  void entries(NameMap<T>& map, Pass pass) {
    std::string name;
    for (std::uint64_t left = take_varint(bytes_); left > 0; --left) {
      text(name);
      pass(map[name]);
    }
  }

 private:
  std::string_view& bytes_;
};

template <class Codec, class Record>
void pass_record(Codec& codec, Record& record) {
  const auto pass_totals = [&](auto& totals) {
    auto& [uses, damage, healing, absorption] = totals;
    codec.whole(uses, INT32_MAX / 2);
    for (auto* number : {&damage, &healing, &absorption}) codec.real(*number);
  };
  auto& [attack, abilities, status_seconds, seconds_alive] = record;
  pass_totals(attack);
  codec.entries(abilities, pass_totals);
  codec.entries(status_seconds, [&](auto& seconds) { codec.real(seconds); });
  codec.real(seconds_alive);
}

template <class Codec, class Result>
void pass_run(Codec codec, Result& run, std::size_t role_count) {
  auto& [seed, ending, ticks, hash, metrics, roles, misplaced, camps_missing, unfired, watched] =
      run;
  codec.whole(seed, UINT64_MAX);
  if (!codec.present(ending)) return;
  codec.whole(ending->outcome, kOutcomeNames.size() - 1);
  codec.whole(ending->reason, kReasonNames.size() - 1);
  codec.whole(ticks, INT32_MAX);
  codec.whole(hash, UINT64_MAX);
  for (auto& metric : metrics) codec.real(metric);
  codec.length(roles);
  for (auto& [role, team, count, alive, damage_dealt, damage_taken, healing, kills, record] :
       roles) {
    codec.whole(role, role_count - 1);
    codec.whole(team, kTeams.size() - 1);
    for (auto* number : {&count, &alive}) codec.whole(*number, INT32_MAX / 2);
    for (auto* number : {&damage_dealt, &damage_taken, &healing, &kills}) codec.real(*number);
    pass_record(codec, record);
  }
  codec.whole(camps_missing, INT32_MAX);
  for (auto* names : {&misplaced, &unfired}) {
    codec.length(*names);
    for (auto& name : *names) codec.text(name);
  }
}

}  // namespace

std::string seal_runs(std::string bytes) {
  bytes += hash_text(hash_of(std::string_view(bytes)));
  return bytes;
}

std::string write_runs(std::string_view key, std::span<const RunResult> runs) {
  std::string bytes = std::string(kRunsSignature).append(key);
  for (const RunResult& run : runs) pass_run(RunWriter(bytes), run, kNone);
  return seal_runs(std::move(bytes));
}

std::vector<StoredRun> index_runs(std::string_view bytes, std::string_view key, std::size_t roles) {
  require_sound(bytes.size() >= kChecksumSize, "it is cut short");
  std::string_view rest = bytes.substr(0, bytes.size() - kChecksumSize);
  require_sound(bytes.ends_with(hash_text(hash_of(rest))), "its checksum is wrong");
  require_sound(rest.starts_with(std::string(kRunsSignature).append(key)),
                "it is of another scenario");
  rest.remove_prefix(kRunsSignature.size() + key.size());
  std::vector<StoredRun> runs;
  while (!rest.empty()) {
    require_sound(runs.size() < kMostRunsPerChunk, "it holds too many runs");
    const std::string_view from = rest;
    const std::uint64_t seed = take_run(rest, roles).seed;
    runs.push_back({seed, static_cast<std::uint32_t>(from.data() - bytes.data()),
                    static_cast<std::uint32_t>(from.size() - rest.size())});
  }
  return runs;
}

RunResult take_run(std::string_view& bytes, std::size_t roles) {
  RunResult run;
  pass_run(RunReader(bytes), run, roles);
  for (const RoleResult& role : run.roles) {
    require_sound(role.count > 0 && role.alive <= role.count, "a role's units do not add up");
  }
  return run;
}

}  // namespace skerry
