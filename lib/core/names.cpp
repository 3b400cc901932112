#include "core/names.hpp"

#include <algorithm>

namespace skerry {
namespace {

// ASCII only, whatever the locale.
constexpr unsigned char fold(char letter) {
  return static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

// Insertions, deletions, substitutions and swaps of neighbours each count once.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t differ = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + differ});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) letter = static_cast<char>(fold(letter));
  return lowered;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, fold, fold);
}

bool NameOrder::operator()(std::string_view a, std::string_view b) const {
  return std::ranges::lexicographical_compare(a, b, {}, fold, fold);
}

long HeadCount::total() const {
  long sum = 0;
  for (const auto& entry : by_role) sum += entry.second;
  return sum;
}

std::string list_in_words(std::span<const std::string> items, std::string_view conjunction) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " " + std::string(conjunction) + " " : ", ";
    text += items[i];
  }
  return text;
}

std::string near_miss(std::string_view name, std::span<const std::string> candidates) {
  constexpr std::size_t kLongest = 64;  // The comparison is quadratic.
  if (name.size() > kLongest) return {};
  const std::string lowered = lower_case(name);
  std::string best;
  std::size_t fewest_edits = std::clamp<std::size_t>((name.size() + 1) / 3, 1, 3) + 1;
  for (const std::string& candidate : candidates) {
    if (candidate.size() > kLongest) continue;
    const std::size_t edits = edit_distance(lowered, lower_case(candidate));
    if (edits < fewest_edits) {
      fewest_edits = edits;
      best = candidate;
    }
  }
  return best;
}

std::string suggest(std::string_view name, std::span<const std::string> candidates) {
  constexpr std::size_t kMostListed = 40;
  if (candidates.empty()) return "there are none";
  const std::string nearest = near_miss(name, candidates);
  const std::string guess = nearest.empty() ? "" : "did you mean '" + nearest + "'? ";
  if (candidates.size() <= kMostListed) return guess + "allowed: " + list_in_words(candidates);
  return guess + "allowed: " + list_in_words(candidates.first(kMostListed)) + ", among others";
}

}  // namespace skerry
