#include "experiment/difference.hpp"

#include <fmt/core.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "scenario/mistakes.hpp"

namespace skerry {
namespace {

template <class Visit>
void for_each_pair(const RunRows& before, const RunRows& after, Visit visit) {
  auto other = after.begin();
  for (const RunRow& row : before) {
    while (other != after.end() && other->index < row.index) ++other;
    if (other != after.end() && other->index == row.index) visit(row, *other);
  }
}

bool has_own_scale(FigureId figure) { return is_rate(figure) || figure_name(figure) == "margin"; }

double parse_tolerance(FigureId figure, std::string_view text) {
  const double value = parse_share(text).value_or(-1);
  const double most = figure_name(figure) == "margin" ? 2 : 1;
  if (value > 0 && value <= most) return value;
  throw InputError(fmt::format(
      "--tolerance {}: expected {} above 0, up to {}, such as 0.03 or 3%, but found {}",
      figure_name(figure), has_own_scale(figure) ? "a difference" : "a share of the mean", most,
      in_quotes(text)));
}

}  // namespace

Tolerances Tolerances::parse(const std::vector<std::string>& texts,
                             std::span<const FigureId> allowed) {
  Tolerances tolerances;
  for (const std::string_view text : texts) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
      throw InputError("--tolerance: expected METRIC=X, such as win_rate=0.03, but found " +
                       in_quotes(text));
    }
    const FigureId figure = find_figure(text.substr(0, equals), "--tolerance");
    if (std::ranges::count(allowed, figure) == 0) {
      std::vector<std::string> names;
      for (const FigureId id : allowed) names.emplace_back(figure_name(id));
      throw InputError(fmt::format("--tolerance: nothing here rests on {}, but only on {}",
                                   figure_name(figure), list_in_words(names, "and")));
    }
    tolerances.stated_[figure] = parse_tolerance(figure, text.substr(equals + 1));
  }
  return tolerances;
}

double Tolerances::of(FigureId figure, double level) const {
  const double value = stated_.contains(figure) ? stated_.at(figure) : kDefault;
  return has_own_scale(figure) ? value : value * std::abs(level);
}

std::optional<Flip> Difference::typical_flip() const {
  if (flips.empty()) return std::nullopt;
  const auto found =
      std::ranges::find(flips, Outcome::win, after[0] < before[0] ? &Flip::before : &Flip::after);
  return found != flips.end() ? *found : flips.front();
}

std::optional<Difference> find_difference(const RunRows& before, const RunRows& after,
                                          const Tolerances& tolerances) {
  Difference difference;
  Judgement& judgement = difference.judgement;
  std::array<Moments, 3> old_values;
  std::array<Moments, 3> new_values;
  for_each_pair(before, after, [&](const RunRow& a, const RunRow& b) {
    ++judgement.pairs;
    // A hash covers the final state, which two battles may share and yet be scored otherwise.
    bool same = a.hash == b.hash && a.outcome == b.outcome;
    for (std::size_t i = 0; i < key_figures().size(); ++i) {
      old_values[i].add(a.value(key_figures()[i]));
      new_values[i].add(b.value(key_figures()[i]));
      same &= a.value(key_figures()[i]) == b.value(key_figures()[i]);
    }
    difference.changed += same ? 0 : 1;
    if (a.outcome != b.outcome) difference.flips.push_back({a.seed, a.outcome, b.outcome});
  });
  if (judgement.pairs == 0) return std::nullopt;
  difference.unpaired = before.size() + after.size() - 2 * judgement.pairs;
  judgement.identical = difference.changed == 0 && difference.unpaired == 0;

  for (std::size_t i = 0; i < key_figures().size(); ++i) {
    const FigureId figure = key_figures()[i];
    difference.before[i] = old_values[i].mean();
    difference.after[i] = new_values[i].mean();
    const double variance = old_values[i].variance() + new_values[i].variance();
    judgement.evidence.push_back({find_shift(before, after, figure),
                                  tolerances.of(figure, difference.before[i]),
                                  std::sqrt(variance / static_cast<double>(judgement.pairs))});
  }
  return difference;
}

Shift find_shift(const RunRows& before, const RunRows& after, FigureId figure) {
  PairedCounts counts;
  Moments differences;
  for_each_pair(before, after, [&](const RunRow& a, const RunRow& b) {
    counts.add(a.value(figure) > 0, b.value(figure) > 0);
    differences.add(b.value(figure) - a.value(figure));
  });
  return is_rate(figure) ? rate_shift(counts) : mean_shift(differences);
}

}  // namespace skerry
