#include "experiment/runner/seeds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/text_file.hpp"
#include "scenario/scenario.hpp"

namespace skerry {
namespace {

using Span = std::pair<std::uint64_t, std::uint64_t>;

Span parse_span(std::string_view word) {
  const std::size_t dots = word.find("..");
  const auto first = parse_unsigned(word.substr(0, dots));
  const auto last = dots == std::string_view::npos ? first : parse_unsigned(word.substr(dots + 2));
  if (!first || !last) {
    throw InputError(
        fmt::format("--seeds: expected a seed from 0 to 2^64-1, or a range such as "
                    "10..20, but found {}",
                    in_quotes(word)));
  }
  if (*last < *first) {
    throw InputError(fmt::format("--seeds: the range {} is reversed", in_quotes(word)));
  }
  return {*first, *last};
}

// Reading 1..10,000 as ten seeds and a 0 would pass unnoticed.
void refuse_thousands(std::string_view text, std::size_t at, std::string_view word) {
  const std::string_view group = word.substr(0, word.find('.'));
  if (at == 0 || text[at - 1] != ',' || group.size() != 3 || !group.starts_with('0')) return;
  throw InputError(
      fmt::format("--seeds: a comma parts two seeds, so write the number before {} without one",
                  in_quotes(word)));
}

// A table from a spreadsheet, or from one of our programs, has its seeds in the first column.
std::vector<Span> parse_spans(std::string_view text) {
  constexpr std::string_view kSeparators = ",; \t\n\"";
  std::vector<Span> spans;
  bool is_table = false;
  for (std::size_t at = text.find_first_not_of(kSeparators); at != std::string_view::npos;) {
    std::size_t end = text.find_first_of(",; \t\n\"#", at);
    const std::string_view word = text.substr(at, end - at);
    if (spans.empty() && same_name(word, "seed")) {
      is_table = true;
    } else if (!word.empty()) {
      refuse_thousands(text, at, word);
      spans.push_back(parse_span(word));
    }
    if (is_table || word.empty()) end = text.find('\n', at);  // Other columns, or a comment.
    at = text.find_first_not_of(kSeparators, end);
  }
  return spans;
}

}  // namespace

Seeds Seeds::parse(std::string_view text) {
  constexpr std::size_t kMaxListMib = 256;
  return parse_list(text.starts_with('@') ? read_text_file(text.substr(1), kMaxListMib)
                                          : std::string(text));
}

Seeds Seeds::parse_list(std::string_view text) {
  std::vector<Span> spans = parse_spans(text);
  if (spans.empty()) throw InputError("--seeds: the list is empty");

  Seeds seeds(0, 0);
  seeds.ranges_.clear();
  for (const auto& [first, last] : spans) {
    if (last - first >= kMaxRuns - seeds.count_) {
      throw InputError(
          fmt::format("--seeds: more than the limit of {} runs", with_commas(kMaxRuns)));
    }
    seeds.ranges_.push_back({first, seeds.count_});
    seeds.count_ += last - first + 1;
  }
  std::ranges::sort(spans);
  const auto overlap =
      std::ranges::adjacent_find(spans, [](Span a, Span b) { return b.first <= a.second; });
  if (overlap != spans.end()) {
    throw InputError(fmt::format("--seeds: seed {} is given twice", (overlap + 1)->first));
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
