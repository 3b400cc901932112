// The measurements are noisy, flat over long stretches and often stepped; the inputs may be whole
// numbers, and their ranges far wider than the part that matters. Optimisers for smooth functions
// stall on all of these. So this surveys the box with rough measurements, finds that part by
// bisection, and follows linear models fitted across ever smaller neighbourhoods. The best of many
// measurements is the luckiest too, so the finalists, and then the winner, get new trials.
#include "stats/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

#include "stats/estimate.hpp"
#include "stats/least_change.hpp"
#include "stats/sobol.hpp"

namespace skerry {
namespace {

constexpr std::size_t kSurveyPerDimension = 8;
constexpr std::array kRadii{0.25, 0.25, 0.25, 0.12, 0.12, 0.06, 0.03};  // Shares of each span.
constexpr std::array kPolishRadii{0.25, 0.12, 0.06, 0.03};
constexpr std::array kProofRadii{0.25, 0.12, 0.06};
constexpr std::size_t kFinalists = 3;
constexpr double kGrains = 200;   // A span has about so many values to choose from.
constexpr double kFaint = 0.5;    // An effect too small to follow, in tolerances.
constexpr double kFinest = 1e-4;  // The least step, as a share of a change.

std::uint64_t rough_trials(std::uint64_t trials) {
  return std::max(trials / 4, std::min<std::uint64_t>(trials, 50));
}

// Of b's mean less a's.
double variance_of_difference(const Measurement& a, const Measurement& b) {
  Moments differences;
  for (std::size_t i = 0; i < std::min(a.parts.size(), b.parts.size()); ++i) {
    differences.add(b.parts[i] - a.parts[i]);
  }
  return differences.standard_error() * differences.standard_error();
}

/// How a measurement moves over a dimension's whole range.
struct Slope {
  double value = 0;
  std::optional<double> variance;

  // A narrower neighbourhood is more to the point, but noisier, so old and new are weighed.
  void update(double measured, double noise) {
    constexpr double kDrift = 0.4;
    const double doubt = variance.value_or(0) + kDrift * kDrift * value * value;
    const double gain = variance && noise > 0 ? doubt / (doubt + noise) : 1;
    value += gain * (measured - value);
    variance = gain * noise;
  }
  // Noise alone is no reason to move a dimension.
  bool is_trusted() const { return value * value > 3 * variance.value_or(0); }
};

class Search {
 public:
  Search(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
         std::uint64_t trials, const Measure& measure)
      : dimensions_(dimensions),
        goals_(goals),
        measure_(measure),
        full_trials_(trials),
        trials_{0, rough_trials(trials)},
        slopes_(goals.size(), std::vector<Slope>(dimensions.size())) {
    for (const Dimension& dimension : dimensions) {
      home_.push_back(dimension.nearest(dimension.origin, 0));
      spans_.push_back(dimension.width());
    }
  }

  Setting run() {
    survey();
    Setting center = ranking().front();
    for (std::size_t k = 0; k < dimensions_.size(); ++k) fit_span(center, k);
    for (const double radius : kRadii) {
      probe(center, radius);
      center = step_from(center, radius);
      visit({center});
      if (is_astray(center)) center = ranking().front();
    }
    return pull_back(prove(polish(center)));
  }

 private:
  double offset(std::size_t k, double value) const {
    return (value - dimensions_[k].origin) / dimensions_[k].width();
  }

  // The values at about a radius to each side, and at least the next ones.
  std::array<double, 2> around(std::size_t k, double value, double radius) const {
    return {dimensions_[k].beside(value, -radius * spans_[k]),
            dimensions_[k].beside(value, radius * spans_[k])};
  }

  static Setting with(Setting setting, std::size_t k, double value) {
    setting[k] = value;
    return setting;
  }

  // Round numbers, about a share of the way from one setting to another.
  Setting part_way(Setting from, const Setting& to, double share) const {
    for (std::size_t k = 0; k < from.size(); ++k) {
      const double step = share * (to[k] - from[k]);
      if (step != 0) from[k] = dimensions_[k].nearest(from[k] + step, std::abs(step) / 3);
    }
    return from;
  }

  double gap(const Setting& a, const Setting& b) const {
    double squares = 0;
    for (std::size_t k = 0; k < a.size(); ++k) {
      squares += std::pow((a[k] - b[k]) / dimensions_[k].width(), 2);
    }
    return std::sqrt(squares);
  }

  void visit(std::vector<Setting> settings) {
    std::ranges::sort(settings);
    settings.erase(std::unique(settings.begin(), settings.end()), settings.end());
    std::erase_if(settings, [&](const Setting& setting) { return seen_.contains(setting); });
    if (settings.empty()) return;
    std::vector<std::vector<Measurement>> readings = measure_(settings, trials_);
    for (std::size_t i = 0; i < settings.size(); ++i) seen_[settings[i]] = std::move(readings[i]);
  }

  // What a measurement's standard error will be when it is confirmed.
  double full_error(const Measurement& reading) const {
    return reading.error *
           std::sqrt(static_cast<double>(trials_.count) / static_cast<double>(full_trials_));
  }

  // Aiming at a range's very edge would fail half of all checks on other seeds.
  Extent aim(const Goal& goal, const Measurement& reading) const {
    constexpr double kErrorsInside = 3;
    const double inset = std::min(kErrorsInside * full_error(reading), (goal.high - goal.low) / 2);
    return {goal.low + inset, std::max(goal.high - inset, goal.low + inset)};
  }

  struct Miss {
    double beyond_grace = 0;  ///< Squared, in tolerances, and added up over the goals.
    double of_grace = 0;      ///< The largest share of its grace that a goal uses.
  };

  Miss miss_at(const Setting& setting) const {
    Miss miss;
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      const Goal& goal = goals_[g];
      const Measurement& reading = seen_.at(setting)[g];
      const Extent aimed = aim(goal, reading);
      const double off = std::abs(reading.mean - std::clamp(reading.mean, aimed.low, aimed.high));
      const double inset = reading.mean < aimed.low ? aimed.low - goal.low : goal.high - aimed.high;
      // A wide tolerance is room for the confirming runs' luck, not for the search to stop short.
      const double leeway = std::clamp(3 * full_error(reading), goal.tolerance / 5, goal.tolerance);
      const double grace = (goal.low == goal.high ? leeway : inset) / 2;
      if (off > grace) {
        miss.beyond_grace += (off - grace) * (off - grace) / (goal.tolerance * goal.tolerance);
      } else if (off > 0) {
        miss.of_grace = std::max(miss.of_grace, off / grace);
      }
    }
    return miss;
  }

  // Best first. Among those that meet the goals, a hit is worth a little more change than a graze.
  std::vector<Setting> ranking() const {
    std::vector<std::tuple<double, double, Setting>> merits;
    for (const auto& [setting, readings] : seen_) {
      const double change = std::pow(gap(home_, setting), 2);
      const Miss miss = miss_at(setting);
      merits.emplace_back(miss.beyond_grace, change * (1 + miss.of_grace * miss.of_grace), setting);
    }
    std::sort(merits.begin(), merits.end());
    std::vector<Setting> settings(merits.size());
    for (std::size_t i = 0; i < merits.size(); ++i) settings[i] = std::get<Setting>(merits[i]);
    return settings;
  }

  // A step may miss by a little, which the next mends. By much, the model was wrong.
  bool is_astray(const Setting& setting) const {
    return miss_at(setting).beyond_grace > 4 + 1.5 * miss_at(ranking().front()).beyond_grace;
  }

  // The largest difference between two settings' measurements, in tolerances; 0 if it may be noise.
  double contrast(const Setting& a, const Setting& b) {
    visit({a, b});
    double largest = 0;
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      const double difference = std::abs(seen_.at(a)[g].mean - seen_.at(b)[g].mean);
      const double noise = std::hypot(seen_.at(a)[g].error, seen_.at(b)[g].error);
      if (difference > 2 * noise) largest = std::max(largest, difference / goals_[g].tolerance);
    }
    return largest;
  }

  // How far a setting has yet to go, in tolerances, on the goals that no change at all would miss.
  double shortfall(const Setting& setting) {
    visit({setting});
    double sum = 0;
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      const double at_home = seen_.at(home_)[g].mean;
      const Measurement& reading = seen_.at(setting)[g];
      const Extent aimed = aim(goals_[g], reading);
      if (at_home < aimed.low) sum += (aimed.low - reading.mean) / goals_[g].tolerance;
      if (at_home > aimed.high) sum += (reading.mean - aimed.high) / goals_[g].tolerance;
    }
    return sum;
  }

  void survey() {
    probe(home_, 1);
    std::vector<Setting> settings;
    for (const auto& point :
         sobol_points(kSurveyPerDimension * dimensions_.size(), dimensions_.size(), 0)) {
      Setting& setting = settings.emplace_back();
      for (const Dimension& dimension : dimensions_) {
        const double wanted = dimension.values.front() + point[setting.size()] * dimension.width();
        setting.push_back(dimension.nearest(wanted, dimension.width() / kGrains));
      }
    }
    visit(settings);
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      for (const double end : around(k, home_[k], 1)) search_line(with(home_, k, end));
    }
    search_line(std::ranges::min(settings, {}, [&](const Setting& s) { return shortfall(s); }));
  }

  // Finds where the goals are first reached on the way to a setting; or, if they never are, where
  // the measurements stop getting better.
  void search_line(const Setting& end) {
    constexpr double kRung = 1.0 / 6;
    std::vector<Setting> ladder{end};
    while (contrast(home_, ladder.back()) > kFaint) {
      const Setting next = part_way(home_, ladder.back(), kRung);
      ladder.push_back(next == ladder.back() ? home_ : next);
    }
    const Setting best = std::ranges::min(ladder, {}, [&](const auto& s) { return shortfall(s); });
    if (contrast(home_, best) <= kFaint || shortfall(best) >= shortfall(home_)) return;
    const auto is_there = [&](const Setting& setting) {
      return shortfall(setting) <= 0 || (shortfall(best) > 0 && contrast(setting, best) <= kFaint);
    };
    auto rung = std::find_if(ladder.rbegin(), ladder.rend(), is_there);
    Setting far = *rung;
    Setting near = rung == ladder.rbegin() ? home_ : rung[-1];
    while (contrast(near, far) > kFaint && gap(near, far) > kFinest * gap(home_, far)) {
      const Setting middle = part_way(near, far, 0.5);
      if (middle == near || middle == far) break;
      (is_there(middle) ? far : near) = middle;
    }
  }

  // A quarter of the radius should show a quarter of the effect. While it shows most of it, the
  // span is too wide for a line to fit.
  void fit_span(const Setting& center, std::size_t k) {
    const auto effect = [&](double radius) {
      const auto [left, right] = around(k, center[k], radius);
      return contrast(with(center, k, left), with(center, k, right));
    };
    const double least = kFinest * std::max(std::abs(center[k] - home_[k]), std::abs(center[k]));
    const double wide = kRadii.front();
    while (spans_[k] > least && around(k, center[k], wide / 4) != around(k, center[k], wide) &&
           effect(wide) > kFaint && effect(wide / 4) > effect(wide) / 2) {
      spans_[k] /= 4;
      for (std::vector<Slope>& slopes : slopes_) slopes[k] = {};
    }
  }

  // Measures to both sides of a setting along each dimension, for the slopes.
  void probe(const Setting& center, double radius) {
    std::vector<Setting> settings{center};
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      for (const double value : around(k, center[k], radius)) {
        settings.push_back(with(center, k, value));
      }
    }
    visit(settings);
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      const Setting& left = settings[1 + 2 * k];
      const Setting& right = settings[2 + 2 * k];
      const double run = offset(k, right[k]) - offset(k, left[k]);
      for (std::size_t g = 0; g < goals_.size(); ++g) {
        const Measurement& a = seen_.at(left)[g];
        const Measurement& b = seen_.at(right)[g];
        if (a.mean == b.mean) continue;  // A plateau says nothing of where it ends.
        slopes_[g][k].update((b.mean - a.mean) / run, variance_of_difference(a, b) / (run * run));
      }
    }
  }

  std::vector<LinearGoal> linear_model(const Setting& center) const {
    std::vector<LinearGoal> model;
    for (std::size_t g = 0; g < goals_.size(); ++g) {
      const double unit = goals_[g].tolerance;
      const Measurement& reading = seen_.at(center)[g];
      const Extent aimed = aim(goals_[g], reading);
      LinearGoal line{reading.mean / unit, {}, aimed.low / unit, aimed.high / unit};
      const bool trusts_any = std::ranges::any_of(slopes_[g], &Slope::is_trusted);
      for (std::size_t k = 0; k < dimensions_.size(); ++k) {
        const Slope& slope = slopes_[g][k];
        line.slopes.push_back(slope.is_trusted() || !trusts_any ? slope.value / unit : 0);
        line.value -= line.slopes[k] * offset(k, center[k]);
      }
      model.push_back(std::move(line));
    }
    return model;
  }

  // The coarsest dimension is rounded first, so that the finer ones can make up for it.
  Setting step_from(const Setting& center, double radius) const {
    const std::vector<LinearGoal> model = linear_model(center);
    std::vector<Extent> box;
    std::multimap<double, std::size_t> coarsest_first;
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      const auto [left, right] = around(k, center[k], radius);
      box.push_back({offset(k, left), offset(k, right)});
      const double step = dimensions_[k].beside(left, spans_[k] / kGrains) - left;
      coarsest_first.emplace(-step / spans_[k], k);
    }
    Setting next = center;
    for (const auto& [order, k] : coarsest_first) {
      const Dimension& dimension = dimensions_[k];
      next[k] = dimension.nearest(
          dimension.origin + least_change(model, box)[k] * dimension.width(), spans_[k] / kGrains);
      box[k] = {offset(k, next[k]), offset(k, next[k])};
    }
    return next;
  }

  void start_afresh(std::uint64_t count) {
    trials_ = {trials_.first + trials_.count, count};
    seen_.clear();
  }

  // Returns the finalists, best first.
  std::vector<Setting> polish(Setting center) {
    std::vector<Setting> finalists = ranking();
    finalists.resize(std::min(finalists.size(), kFinalists));
    finalists.insert(finalists.end(), {home_, center});
    start_afresh(full_trials_);
    visit(finalists);
    for (const double radius : kPolishRadii) {
      if (is_astray(center)) center = ranking().front();
      center = step_from(center, radius);
      visit({center});
    }
    // A dimension that need not move at all is better left alone.
    const Setting best = ranking().front();
    std::vector<Setting> simpler;
    for (std::size_t k = 0; k < dimensions_.size(); ++k) simpler.push_back(with(best, k, home_[k]));
    visit(simpler);
    return ranking();
  }

  Setting prove(std::vector<Setting> finalists) {
    constexpr double kCloseEnough = 0.5;
    start_afresh(2 * full_trials_);
    Setting center = finalists.front();
    visit({center});
    for (const double radius : kProofRadii) {
      const Miss miss = miss_at(center);
      if (miss.beyond_grace == 0 && (miss.of_grace < kCloseEnough || center == home_)) break;
      center = step_from(center, radius);
      std::erase_if(finalists, [&](const Setting& setting) { return seen_.contains(setting); });
      if (seen_.contains(center) && !finalists.empty()) center = finalists.front();
      visit({center});
    }
    return ranking().front();
  }

  // Where 20 damage kills in as few hits as 24, the change to 20 is enough. So is a much smaller
  // change that meets the goals as well; a slightly smaller one that seems to is mostly luck.
  Setting pull_back(Setting best) {
    start_afresh(full_trials_);
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      Setting near = with(best, k, home_[k]);
      while (gap(near, best) > 0.02 * gap(with(best, k, home_[k]), best)) {
        const Setting middle = part_way(near, best, 0.5);
        if (middle == near || middle == best) break;
        visit({best, middle});
        const bool saves_much =
            std::abs(middle[k] - home_[k]) < 0.85 * std::abs(best[k] - home_[k]);
        const Miss miss = miss_at(middle);
        const bool meets =
            miss.beyond_grace == 0 && miss.of_grace <= std::max(miss_at(best).of_grace, 0.5);
        (seen_.at(middle) == seen_.at(best) || (saves_much && meets) ? best : near) = middle;
      }
    }
    return best;
  }

  const std::vector<Dimension>& dimensions_;
  const std::vector<Goal>& goals_;
  const Measure& measure_;
  std::uint64_t full_trials_;
  Trials trials_;
  Setting home_;               ///< The nearest to no change.
  std::vector<double> spans_;  ///< The width of the part of each range that matters.
  std::map<Setting, std::vector<Measurement>> seen_;  ///< All with `trials_`.
  std::vector<std::vector<Slope>> slopes_;            ///< By goal, then dimension.
};

}  // namespace

Measurement measurement_of(std::span<const double> values, bool is_rate) {
  constexpr std::size_t kParts = 25;
  Moments all;
  std::vector<Moments> parts(std::min(values.size(), kParts));
  for (const double value : values) {
    parts[all.count() % kParts].add(value);
    all.add(value);
  }
  Measurement measurement{all.mean(), all.standard_error(), {}};
  if (is_rate) {  // A rate of 0 is not certain for all that.
    const Estimate rate = wilson_interval_of_rate(all.mean(), static_cast<double>(all.count()));
    measurement.error = (*rate.high - *rate.low) / (2 * kZ95);
  }
  for (const Moments& part : parts) measurement.parts.push_back(part.mean());
  return measurement;
}

Setting search(const std::vector<Dimension>& dimensions, const std::vector<Goal>& goals,
               std::uint64_t trials, const Measure& measure) {
  return Search(dimensions, goals, trials, measure).run();
}

std::uint64_t search_budget(std::size_t dimensions, std::uint64_t trials) {
  const std::size_t rough =
      (1 + kRadii.size()) * (2 * dimensions + 1) + (kSurveyPerDimension + 16) * dimensions + 10;
  const std::size_t full =
      kFinalists + 2 + kPolishRadii.size() + 2 * (1 + kProofRadii.size()) + 1 + 8 * dimensions;
  return rough * rough_trials(trials) + full * trials;
}

}  // namespace skerry
