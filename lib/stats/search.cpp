// The measurements are noisy, flat over long stretches and often stepped, and the inputs may be
// whole numbers; optimisers for smooth functions stall on all four. So this surveys the whole box
// with rough measurements, and follows linear models fitted across ever smaller neighbourhoods. The
// best of many measurements is the luckiest too, so the finalists, and then the winner, get new
// trials.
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
constexpr std::array kRadii{0.25, 0.25, 0.25, 0.12, 0.12, 0.06, 0.03};  // Shares of each range.
constexpr std::array kPolishRadii{0.25, 0.12, 0.06, 0.03};
constexpr std::array kProofRadii{0.25, 0.12, 0.06};
constexpr std::size_t kFinalists = 3;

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
    const double warning = variance.value_or(0) + kDrift * kDrift * value * value;
    const double gain = variance && noise > 0 ? warning / (warning + noise) : 1;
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
    for (std::size_t k = 0; k < dimensions.size(); ++k) home_.push_back(nearest(k, 0));
  }

  Setting run() {
    survey();
    Setting center = ranking().front();
    for (const double radius : kRadii) {
      probe(center, radius);
      center = step_from(center, radius);
      visit({center});
      if (is_astray(center)) center = ranking().front();
    }
    return leave_plateaus(prove(polish(center)));
  }

 private:
  double offset(std::size_t k, std::size_t index) const {
    const Dimension& dimension = dimensions_[k];
    return (dimension.values[index] - dimension.origin) /
           (dimension.values.back() - dimension.values.front());
  }

  std::size_t last(std::size_t k) const { return dimensions_[k].values.size() - 1; }

  std::size_t nearest(std::size_t k, double wanted_offset) const {
    const std::vector<double>& values = dimensions_[k].values;
    const double wanted = dimensions_[k].origin + wanted_offset * (values.back() - values.front());
    auto found = std::lower_bound(values.begin() + 1, values.end() - 1, wanted);
    if (wanted - found[-1] <= *found - wanted) --found;
    return static_cast<std::size_t>(found - values.begin());
  }

  // The values at about a radius to each side, and at least the next ones.
  std::array<std::size_t, 2> around(std::size_t k, std::size_t index, double radius) const {
    const double here = offset(k, index);
    return {std::min(nearest(k, here - radius), std::max<std::size_t>(index, 1) - 1),
            std::max(nearest(k, here + radius), std::min(index + 1, last(k)))};
  }

  static Setting with(Setting setting, std::size_t k, std::size_t index) {
    setting[k] = index;
    return setting;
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
      const double gap = std::abs(reading.mean - std::clamp(reading.mean, aimed.low, aimed.high));
      const double inset = reading.mean < aimed.low ? aimed.low - goal.low : goal.high - aimed.high;
      // A wide tolerance is room for the confirming runs' luck, not for the search to stop short.
      const double leeway = std::clamp(3 * full_error(reading), goal.tolerance / 5, goal.tolerance);
      const double grace = (goal.low == goal.high ? leeway : inset) / 2;
      if (gap > grace) {
        miss.beyond_grace += (gap - grace) * (gap - grace) / (goal.tolerance * goal.tolerance);
      } else if (gap > 0) {
        miss.of_grace = std::max(miss.of_grace, gap / grace);
      }
    }
    return miss;
  }

  // Best first. Among those that meet the goals, a hit is worth a little more change than a graze.
  std::vector<Setting> ranking() const {
    std::vector<std::tuple<double, double, Setting>> merits;
    for (const auto& [setting, readings] : seen_) {
      double change = 0;
      for (std::size_t k = 0; k < dimensions_.size(); ++k) {
        change += offset(k, setting[k]) * offset(k, setting[k]);
      }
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

  void survey() {
    probe(home_, 1);
    std::vector<Setting> settings;
    for (const auto& point :
         sobol_points(kSurveyPerDimension * dimensions_.size(), dimensions_.size(), 0)) {
      Setting& setting = settings.emplace_back();
      for (std::size_t k = 0; k < dimensions_.size(); ++k) {
        setting.push_back(static_cast<std::size_t>(point[k] * static_cast<double>(last(k) + 1)));
      }
    }
    visit(settings);
  }

  // Measures to both sides of a setting along each dimension, for the slopes.
  void probe(const Setting& center, double radius) {
    std::vector<Setting> settings{center};
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      for (const std::size_t index : around(k, center[k], radius)) {
        settings.push_back(with(center, k, index));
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
    std::multimap<std::size_t, std::size_t> coarsest_first;
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      const auto [left, right] = around(k, center[k], radius);
      box.push_back({offset(k, left), offset(k, right)});
      coarsest_first.emplace(last(k), k);
    }
    Setting next = center;
    for (const auto& [count, k] : coarsest_first) {
      next[k] = nearest(k, least_change(model, box)[k]);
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

  // Where 20 damage kills in as few hits as 24, the change to 20 is enough.
  Setting leave_plateaus(Setting best) {
    start_afresh(full_trials_);
    for (std::size_t k = 0; k < dimensions_.size(); ++k) {
      const bool is_above = best[k] > home_[k];
      std::size_t most = is_above ? best[k] - home_[k] : home_[k] - best[k];  // Steps to go back.
      for (std::size_t steps = 1; most > 0; steps = (most + 1) / 2) {
        const Setting nearer = with(best, k, is_above ? best[k] - steps : best[k] + steps);
        visit({best, nearer});
        if (seen_.at(nearer) == seen_.at(best)) {
          best = nearer;
          most -= steps;
        } else {
          most = steps - 1;
        }
      }
    }
    return best;
  }

  const std::vector<Dimension>& dimensions_;
  const std::vector<Goal>& goals_;
  const Measure& measure_;
  std::uint64_t full_trials_;
  Trials trials_;
  Setting home_;                                      ///< The nearest to no change.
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
      (1 + kRadii.size()) * (2 * dimensions + 1) + kSurveyPerDimension * dimensions;
  const std::size_t full =
      kFinalists + 2 + kPolishRadii.size() + 2 * (1 + kProofRadii.size()) + 1 + 3 * dimensions;
  return rough * rough_trials(trials) + full * trials;
}

}  // namespace skerry
