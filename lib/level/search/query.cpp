#include "level/search/query.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

// In the order of Criterion::Relation.
constexpr auto kRelationSigns = std::to_array<std::string_view>({">=", "<=", "=", "!=", ">", "<"});

// Windows' shell leaves single quotes in.
std::string_view without_blanks(std::string_view text) { return trimmed(text, " \t\r\n'"); }

[[noreturn]] void refuse_criterion(std::string_view text, std::string_view why) {
  throw InputError(fmt::format("--where {}: {}", in_quotes(text), why));
}

double parse_bound(std::string_view number, const IslandStatistic& statistic,
                   std::string_view whole) {
  const bool is_share = statistic.kind == IslandStatistic::Kind::share;
  const auto bound = is_share ? parse_share(number) : parse_number(number);
  if (!bound) refuse_criterion(whole, "expected a number, but found " + in_quotes(number));
  if (is_share && !kShare.allow(*bound)) {
    refuse_criterion(whole,
                     fmt::format("{} is a share from 0 to 1, such as 0.2 or 20%", statistic.name));
  }
  return *bound;
}

Criterion parse_criterion(std::string_view text, std::string_view whole) {
  constexpr std::string_view kSignLetters = "<>=!";
  const std::size_t start = text.find_first_of(kSignLetters);
  if (start == std::string_view::npos) {
    refuse_criterion(whole, parse_number(text) && text != whole
                                ? "a number has no comma, and a point for decimals"
                                : "expected a comparison such as 'camps>=12'; put it in quotes, or "
                                  "the shell takes > and < for itself");
  }
  const std::size_t end = std::min(text.find_first_not_of(kSignLetters, start), text.size());
  const std::string_view sign = text.substr(start, end - start);
  const auto* relation = std::ranges::find(kRelationSigns, sign == "==" ? "=" : sign);
  if (relation == kRelationSigns.end()) {
    refuse_criterion(whole, "expected >=, <=, >, <, = or !=, but found " + in_quotes(sign));
  }
  if (text.find_first_of(kSignLetters, end) != std::string_view::npos) {
    refuse_criterion(whole,
                     "join comparisons with commas, as in 'camps>=10,camps<=12'; all must hold");
  }
  const IslandStatistic& statistic =
      find_statistic(without_blanks(text.substr(0, start)), "--where");
  return {&statistic, static_cast<Criterion::Relation>(relation - kRelationSigns.begin()),
          parse_bound(without_blanks(text.substr(end)), statistic, whole)};
}

}  // namespace

bool Criterion::holds(double value) const {
  switch (relation) {
    case Relation::at_least: return value >= bound;
    case Relation::at_most: return value <= bound;
    case Relation::equal: return value == bound;
    case Relation::unequal: return value != bound;
    case Relation::above: return value > bound;
    case Relation::below: break;
  }
  return value < bound;
}

double Criterion::shortfall(double value) const {
  if (holds(value)) return 0;
  // To be exactly on a bound that must be passed is also to miss it.
  const bool is_strict = relation >= Relation::unequal;
  const double step = statistic->kind == IslandStatistic::Kind::count ? 1 : 1e-6;
  return (std::abs(value - bound) + (is_strict ? step : 0)) / (bound == 0 ? 1 : std::abs(bound));
}

std::string Criterion::text() const {
  return fmt::format("{}{}{}", statistic->name,
                     kRelationSigns.at(static_cast<std::size_t>(relation)), bound);
}

std::vector<const IslandStatistic*> Query::statistics() const {
  std::vector<const IslandStatistic*> used;
  if (ranking) used.push_back(ranking->statistic);
  for (const Criterion& criterion : criteria) {
    if (std::ranges::count(used, criterion.statistic) == 0) used.push_back(criterion.statistic);
  }
  return used;
}

const IslandStatistic& find_statistic(std::string_view name, std::string_view flag) {
  std::vector<std::string> names;
  for (const IslandStatistic& statistic : island_statistics()) {
    if (same_name(name, statistic.name)) return statistic;
    names.emplace_back(statistic.name);
  }
  throw InputError(
      fmt::format("{}: there is no statistic {}; {}", flag, in_quotes(name), suggest(name, names)));
}

std::vector<Criterion> parse_criteria(std::string_view text) {
  std::string list = lower_case(text);
  for (const std::string_view word : {" and ", "&&"}) {
    for (auto at = list.find(word); at != std::string::npos; at = list.find(word, at)) {
      list.replace(at, word.size(), ",");
    }
  }
  std::vector<Criterion> criteria;
  for (const std::string_view piece : split_trimmed(list, ',')) {
    criteria.push_back(parse_criterion(piece, text));
  }
  return criteria;
}

Ranking parse_ranking(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view order =
      colon == std::string_view::npos ? "desc" : without_blanks(text.substr(colon + 1));
  if (!same_name(order, "asc") && !same_name(order, "desc")) {
    throw InputError(
        fmt::format("--by: expected asc or desc after the colon, but found {}", in_quotes(order)));
  }
  return {&find_statistic(without_blanks(text.substr(0, colon)), "--by"), same_name(order, "asc")};
}

std::string figure_text(const IslandStatistic& statistic, double value) {
  if (statistic.kind == IslandStatistic::Kind::count) {
    return with_commas(static_cast<std::uint64_t>(value));
  }
  const bool is_tiny = statistic.kind == IslandStatistic::Kind::length && value > 0 && value < 0.1;
  return is_tiny ? short_number(value) : fmt::format("{:.3f}", value);
}

}  // namespace skerry
