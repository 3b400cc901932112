#include "experiment/results/difference.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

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

void ShiftFinder::add(const RunRow& before, const RunRow& after) {
  counts_.add(before.value(figure_) > 0, after.value(figure_) > 0);
  differences_.add(after.value(figure_) - before.value(figure_));
}

Shift ShiftFinder::result() const {
  return is_rate(figure_) ? rate_shift(counts_) : mean_shift(differences_);
}

DifferenceFinder::DifferenceFinder() {
  for (const FigureId id : key_figures()) figures_.push_back({id});
}

void DifferenceFinder::add(const RunRow& before, const RunRow& after) {
  ++difference_.judgement.pairs;
  for (KeyFigure& figure : figures_) {
    figure.before.add(before.value(figure.id));
    figure.after.add(after.value(figure.id));
    figure.shift.add(before, after);
  }
  difference_.changed += before.fingerprint() == after.fingerprint() ? 0 : 1;
  if (before.outcome != after.outcome) {
    difference_.flips.push_back({before.seed, before.outcome, after.outcome});
  }
}

std::optional<Difference> DifferenceFinder::result(const Tolerances& tolerances) const {
  if (pairs() == 0) return std::nullopt;
  Difference difference = difference_;
  difference.judgement.identical = difference.changed == 0 && difference.unpaired == 0;
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    const KeyFigure& figure = figures_[i];
    difference.before[i] = figure.before.mean();
    difference.after[i] = figure.after.mean();
    const double variance = figure.before.variance() + figure.after.variance();
    difference.judgement.evidence.push_back({figure.shift.result(),
                                             tolerances.of(figure.id, difference.before[i]),
                                             std::sqrt(variance / static_cast<double>(pairs()))});
  }
  return difference;
}

std::optional<Difference> find_difference(const RunRows& before, const RunRows& after,
                                          const Tolerances& tolerances) {
  DifferenceFinder finder;
  for_each_pair(before, after, [&](const RunRow& a, const RunRow& b) { finder.add(a, b); });
  finder.add_unpaired(before.size() + after.size() - 2 * finder.pairs());
  return finder.result(tolerances);
}

std::string describe_split(const DifferencesByPilot& differences) {
  std::vector<std::string> helped;
  std::vector<std::string> hurt;
  for (const auto& [pilot, difference] : differences) {
    // The win rate, or else the margin. A longer battle is neither better nor worse.
    const auto evidence = std::span(difference->judgement.evidence).first(2);
    const auto shown = std::ranges::find_if(evidence, &Evidence::is_significant);
    if (shown != evidence.end()) (shown->shift.estimate.mean > 0 ? helped : hurt).push_back(pilot);
  }
  if (helped.empty() || hurt.empty()) return {};
  return fmt::format("helps {}, but hurts {}", list_in_words(helped, "and"),
                     list_in_words(hurt, "and"));
}

Shift find_shift(const RunRows& before, const RunRows& after, FigureId figure) {
  ShiftFinder finder(figure);
  for_each_pair(before, after, [&](const RunRow& a, const RunRow& b) { finder.add(a, b); });
  return finder.result();
}

}  // namespace skerry
