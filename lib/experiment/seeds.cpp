#include "experiment/seeds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/text_file.hpp"
#include "scenario/mistakes.hpp"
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
  if (*last < *first)
    throw InputError(fmt::format("--seeds: the range {} is reversed", in_quotes(word)));
  return {*first, *last};
}

std::vector<Span> parse_spans(std::string_view text) {
  constexpr std::string_view kSeparators = ",; \t\n\"";
  std::vector<Span> spans;
  for (std::size_t at = text.find_first_not_of(kSeparators); at != std::string_view::npos;) {
    const bool comment = text[at] == '#';
    const std::size_t end = text.find_first_of(comment ? "\n" : ",; \t\n\"#", at);
    const std::string_view word = text.substr(at, end - at);
    const bool heading = spans.empty() && same_name(word, "seed");  // A column from a spreadsheet.
    if (!comment && !heading) spans.push_back(parse_span(word));
    at = text.find_first_not_of(kSeparators, end);
  }
  return spans;
}

}  // namespace

Seeds Seeds::parse(std::string_view text) {
  constexpr std::size_t kMaxListMib = 256;
  std::vector<Span> spans = parse_spans(
      text.starts_with('@') ? read_text_file(text.substr(1), kMaxListMib) : std::string(text));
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

std::uint64_t Seeds::operator[](std::uint64_t index) const {
  const Range& range = *(std::ranges::upper_bound(ranges_, index, {}, &Range::first_index) - 1);
  return range.first_seed + (index - range.first_index);
}

}  // namespace skerry
