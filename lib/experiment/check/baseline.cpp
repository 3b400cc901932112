#include "experiment/check/baseline.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/hash.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/json_reader.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

constexpr int kBaselineFormat = 1;
constexpr std::string_view kBaselineKind = "skerry baseline";

// A seed's result is a letter for its outcome, and then three numbers in base 64.
constexpr std::string_view kOutcomeLetters = "WLDT";
constexpr char kNoBattle = '.';
constexpr std::string_view kDigits64 =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
struct BaselineColumn {
  std::size_t start;
  std::size_t width;
};
constexpr BaselineColumn kTicksColumn{1, 5};
constexpr BaselineColumn kMarginColumn{6, 3};
constexpr BaselineColumn kHashColumn{9, 3};
constexpr double kMarginSteps = 100'000;

void put(std::span<char> result, BaselineColumn column, std::uint64_t value) {
  for (std::size_t i = column.width; i-- > 0; value /= 64) {
    result[column.start + i] = kDigits64[value % 64];
  }
}

std::uint64_t get(std::string_view result, BaselineColumn column) {
  std::uint64_t value = 0;
  for (const char digit : result.substr(column.start, column.width)) {
    value = value * 64 + kDigits64.find(digit);
  }
  return value;
}

bool is_sound(std::string_view result) {
  if (result.front() == kNoBattle) return result.find_first_not_of(kNoBattle) == result.npos;
  return kOutcomeLetters.find(result.front()) != result.npos &&
         result.find_first_not_of(kDigits64) == result.npos;
}

std::string checksum_of(const BaselineEntry& entry) {
  return hash_text(hash_of(std::string_view(entry.seeds().text()), entry.tick_rate(), entry.hash(),
                           std::string_view(entry.results())));
}

Moments moments_of(const BaselineEntry& entry, FigureId figure) {
  Moments moments;
  for (std::uint32_t index = 0; index < entry.seeds().size(); ++index) {
    if (const std::optional<RunRow> row = entry.row(index)) moments.add(row->value(figure));
  }
  return moments;
}

// For people who read a diff.
Json entry_summary(const BaselineEntry& entry) {
  Json json{{"runs", moments_of(entry, kWinRate).count()}};
  for (const char* name : {"win_rate", "timeout_rate", "margin", "time"}) {
    const double mean = moments_of(entry, find_figure(name)).mean();
    json[name] = json_number(std::round(mean * 1000) / 1000);
  }
  json["hash"] = hash_text(entry.hash());
  return json;
}

BaselineEntry read_entry(const nlohmann::json& summary, const JsonValue& data) {
  BaselineEntry entry(Seeds::parse_list(data["seeds"].text()), data["results"].text(),
                      data["tick_rate"].whole(1), JsonValue(summary)["hash"].hash());
  if (data.has("file")) entry.file = data["file"].text();
  if (data["checksum"].text() != checksum_of(entry)) {
    throw InputError("its results do not match their checksum");
  }
  if (summary != nlohmann::json(entry_summary(entry))) {
    throw InputError("its summary does not match its results");
  }
  return entry;
}

}  // namespace

BaselineEntry::BaselineEntry(Seeds seeds, const RunRows& rows, int tick_rate, std::uint64_t hash)
    : seeds_(std::move(seeds)),
      results_(seeds_.size() * kBaselineBytesPerSeed, kNoBattle),
      tick_rate_(tick_rate),
      hash_(hash) {
  const std::size_t time = metric_index("time");
  const std::size_t margin = metric_index("margin");
  const auto rounded = [](double value) { return static_cast<std::uint64_t>(std::llround(value)); };
  for (const RunRow& row : rows) {
    const std::span result = std::span(results_).subspan(row.index * kBaselineBytesPerSeed);
    result[0] = kOutcomeLetters[static_cast<std::size_t>(row.outcome)];
    put(result, kTicksColumn, rounded(row.metrics[time] * tick_rate));
    put(result, kMarginColumn,
        rounded((std::clamp(row.metrics[margin], -1.0, 1.0) + 1) * kMarginSteps));
    put(result, kHashColumn, row.hash);
  }
}

BaselineEntry::BaselineEntry(Seeds seeds, std::string results, int tick_rate, std::uint64_t hash)
    : seeds_(std::move(seeds)), results_(std::move(results)), tick_rate_(tick_rate), hash_(hash) {
  if (results_.size() != seeds_.size() * kBaselineBytesPerSeed) {
    throw InputError("it does not have one result for each seed");
  }
  for (std::size_t at = 0; at < results_.size(); at += kBaselineBytesPerSeed) {
    if (is_sound(std::string_view(results_).substr(at, kBaselineBytesPerSeed))) continue;
    throw InputError(
        fmt::format("the result of seed {} is garbled", seeds_[at / kBaselineBytesPerSeed]));
  }
}

std::optional<RunRow> BaselineEntry::row(std::uint32_t index) const {
  static const std::size_t time = metric_index("time");
  static const std::size_t margin = metric_index("margin");
  const auto result = std::string_view(results_).substr(index * kBaselineBytesPerSeed);
  if (result.front() == kNoBattle) return std::nullopt;
  RunRow row{seeds_[index], get(result, kHashColumn), index};
  row.outcome = static_cast<Outcome>(kOutcomeLetters.find(result.front()));
  row.metrics[time] = static_cast<double>(get(result, kTicksColumn)) / tick_rate_;
  row.metrics[margin] = static_cast<double>(get(result, kMarginColumn)) / kMarginSteps - 1;
  return row;
}

// The summaries come first and together, so that a diff shows them without the long lines.
std::string write_baseline(const Baseline& baseline) {
  Json summaries = Json::object();
  Json data = Json::object();
  for (const auto& [name, entry] : baseline.scenarios) {
    summaries[name] = entry_summary(entry);
    data[name] = {{"file", entry.file},
                  {"seeds", entry.seeds().text()},
                  {"tick_rate", entry.tick_rate()},
                  {"checksum", checksum_of(entry)},
                  {"results", entry.results()}};
  }
  return json_document({{"format", kBaselineFormat},
                        {"kind", kBaselineKind},
                        {"rules", baseline.rules},
                        {"scenarios", summaries},
                        {"data", std::move(data)}});
}

Baseline read_baseline(std::string_view text, std::string_view source) {
  std::string part;
  int format = 0;
  try {
    if (text.find("\n<<<<<<< ") != text.npos) throw InputError("it holds a merge conflict");
    const nlohmann::json json = parse_json(text, source);
    const JsonValue file(json);
    if (json.value("kind", nlohmann::json()) != kBaselineKind) {
      throw InputError("it was not written by `balance check --update`");
    }
    if (format = file["format"].whole(1); format == kBaselineFormat) {
      Baseline baseline{file["rules"].whole(1), {}};
      if (file["scenarios"].keys() != file["data"].keys()) {
        throw InputError("`scenarios` and `data` do not list the same scenarios");
      }
      for (const auto& [name, summary] : json["scenarios"].items()) {
        part = in_quotes(name) + ": ";
        baseline.scenarios.emplace(name, read_entry(summary, file["data"][name]));
      }
      return baseline;
    }
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "{} is damaged, or is no baseline: {}{}. Restore it, or remove it and use --update", source,
        part, error.what()));
  }
  throw InputError(
      fmt::format("{}: a baseline of format {} needs a newer Skerry; this one reads format {}",
                  source, format, kBaselineFormat));
}

}  // namespace skerry
