#include "experiment/runner/seeds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/csv.hpp"
#include "os/text_file.hpp"
#include "scenario/scenario.hpp"

namespace skerry {
namespace {

using Span = std::pair<std::uint64_t, std::uint64_t>;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

// Such as 1,200 or 12,345,678.
bool has_thousands(std::string_view text, char separator) {
  const std::vector<std::string_view> groups = split_trimmed(text, separator);
  const auto is_full = [](std::string_view group) { return group.size() == 3; };
  return groups.size() > 1 && groups[0].size() <= 3 && text.find(' ') == text.npos &&
         std::ranges::all_of(groups, is_digits) &&
         std::all_of(groups.begin() + 1, groups.end(), is_full);
}

Span parse_span(std::string_view word) {
  const std::size_t dots = word.find("..");
  const auto first = parse_unsigned(word.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : parse_unsigned(word.substr(dots + 2));
  if (!first || !last || has_thousands(word, '.')) {
    throw InputError("expected a seed from 0 to 2^64-1, or a range such as 10..20, but found " +
                     in_quotes(word));
  }
  if (word.find("E+") != word.npos) {
    throw InputError(fmt::format("a spreadsheet has rounded {}; keep its column as text", word));
  }
  if (*last < *first) throw InputError(fmt::format("the range {} is reversed", in_quotes(word)));
  return {*first, *last};
}

// A # starts a comment, unless it starts a spreadsheet's error, such as #DIV/0! or #N/A.
std::string_view without_comment(std::string_view text) {
  const std::string_view comment = text.substr(std::min(text.find('#'), text.size()));
  const std::string_view word = comment.substr(0, comment.find_first_of(" \t\r,;\""));
  const bool is_error =
      word.size() > 2 && word[1] >= 'A' && word[1] <= 'Z' &&
      (word.ends_with('!') || word.ends_with('?') || word == "#N/A" || word == "#NV");
  return is_error ? text : trimmed(text.substr(0, text.size() - comment.size()));
}

// Reading 1..10,000 as ten seeds and a 0 must not pass unnoticed.
void check_commas(std::string_view line, std::vector<std::string>& notes) {
  const std::vector<std::string_view> words = split_trimmed(line, ',');
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view group = words[i].substr(0, words[i].find_first_of(". ;\t\""));
    if (group.size() != 3 || !is_digits(group) || *(group.data() - 1) != ',') continue;
    const std::string_view both(words[i - 1].begin(), words[i].end());
    const std::string advice = fmt::format(
        "a comma parts two seeds; if it marks thousands in {}, leave it out", in_quotes(both));
    if (group.starts_with('0') ||
        has_thousands(trimmed(line, "\""), ',') != has_thousands(line, ',')) {
      throw InputError(advice);
    }
    const bool is_likely = both.find("..") != both.npos || has_thousands(line, ',');
    if (is_likely && notes.empty()) notes.push_back(advice);
  }
}

std::vector<Span> read_list(std::string_view text, std::vector<std::string>& notes) {
  std::vector<Span> spans;
  for (const std::string_view line : split_at_any(text, "\r\n")) {
    check_commas(without_comment(line), notes);
    for (const std::string_view word : split_at_any(without_comment(line), ",; \t\"")) {
      spans.push_back(parse_span(word));
    }
  }
  return spans;
}

// The heading of a table is its first line with a cell called `seed`.
std::vector<Span> read_table(std::string_view text, std::string_view heading) {
  const std::size_t first = heading.find_first_of(",;\t");
  std::vector<Span> spans;
  std::size_t column = 0;
  std::size_t width = 0;
  read_csv(text, first == heading.npos ? ',' : heading[first], [&](const CsvRow& row) {
    const std::vector<std::string>& cells = row.cells;
    if (width == 0) {
      const auto found = std::ranges::find(cells, "seed", lower_case);
      column = static_cast<std::size_t>(found - cells.begin());
      if (found != cells.end()) width = cells.size();
      return;
    }
    if (std::ranges::all_of(cells, &std::string::empty)) return;
    if (cells[0].starts_with('#') && without_comment(cells[0]).empty()) return;
    std::string seed(column < cells.size() ? without_comment(cells[column]) : "");
    try {
      if (cells.size() > width && !cells[width].empty() && seed == cells[column]) {
        throw InputError("it has more cells than the heading; write a seed without commas");
      }
      if (has_thousands(seed, ',')) std::erase(seed, ',');
      spans.push_back(parse_span(seed));
    } catch (const InputError& error) {
      throw InputError(fmt::format("row {}: {}", row.number, error.what()));
    }
  });
  return spans;
}

std::vector<Span> read_spans(std::string_view text, std::vector<std::string>& notes) {
  for (const std::string_view line : split_at_any(text, "\r\n")) {
    for (const std::string_view cell : split_at_any(without_comment(line), ",;\t")) {
      if (same_name(trimmed(cell, " \""), "seed")) return read_table(text, line);
    }
  }
  return read_list(text, notes);
}

}  // namespace

Seeds Seeds::parse(std::string_view text, std::vector<std::string>* notes,
                   std::string_view flag) try {
  constexpr std::size_t kMaxListMib = 256;
  return parse_list(
      text.starts_with('@') ? read_text_file(text.substr(1), kMaxListMib) : std::string(text),
      notes);
} catch (const InputError& error) {
  throw InputError(fmt::format("{}: {}", flag, error.what()));
}

Seeds Seeds::parse_list(std::string_view text, std::vector<std::string>* notes) {
  std::vector<std::string> unwanted;
  std::vector<Span> spans = read_spans(text, notes != nullptr ? *notes : unwanted);
  if (spans.empty()) throw InputError("the list is empty");

  Seeds seeds(0, 0);
  seeds.ranges_.clear();
  for (const auto& [first, last] : spans) {
    if (last - first >= kMaxRuns - seeds.count_) {
      throw InputError(fmt::format("more than the limit of {} runs", with_commas(kMaxRuns)));
    }
    seeds.ranges_.push_back({first, seeds.count_});
    seeds.count_ += last - first + 1;
  }
  std::ranges::sort(spans);
  const auto overlap =
      std::ranges::adjacent_find(spans, [](Span a, Span b) { return b.first <= a.second; });
  if (overlap != spans.end()) {
    throw InputError(fmt::format("seed {} is given twice", (overlap + 1)->first));
  }
  return seeds;
}

std::string Seeds::text() const {
  std::string list;
  const auto add = [&](std::uint64_t from, std::uint64_t to) {
    list += fmt::format("{}{}", list.empty() ? "" : ",", from);
    if (to != from) list += fmt::format("..{}", to);
  };
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    const std::uint64_t from = ranges_[i].first_seed;
    const std::uint64_t to = from + length_of(i) - 1;
    if (to < from) add(from, UINT64_MAX);
    add(to < from ? 0 : from, to);
  }
  return list;
}

Seeds Seeds::slice(std::uint64_t from, std::uint64_t to) const {
  Seeds part((*this)[from], to - from);
  for (const Range& range : ranges_) {
    if (range.first_index > from && range.first_index < to) {
      part.ranges_.push_back({range.first_seed, range.first_index - from});
    }
  }
  return part;
}

Seeds Seeds::others(std::uint64_t count) const {
  constexpr std::uint64_t kStride = 1'000'000'000'000;
  const auto overlaps = [&](std::uint64_t start) {
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
      const std::uint64_t from = ranges_[i].first_seed;
      if (from - start < count || start - from < length_of(i)) return true;
    }
    return false;
  };
  std::uint64_t start = ranges_.front().first_seed + kStride;
  while (overlaps(start)) start += kStride;
  return {start, count};
}

std::uint64_t Seeds::length_of(std::size_t range) const {
  const bool is_last = range + 1 == ranges_.size();
  return (is_last ? count_ : ranges_[range + 1].first_index) - ranges_[range].first_index;
}

std::uint64_t Seeds::operator[](std::uint64_t index) const {
  const Range& range = *(std::ranges::upper_bound(ranges_, index, {}, &Range::first_index) - 1);
  return range.first_seed + (index - range.first_index);
}

}  // namespace skerry
