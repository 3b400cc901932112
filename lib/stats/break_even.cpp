#include "stats/break_even.hpp"

#include <algorithm>
#include <array>
#include <boost/math/tools/minima.hpp>
#include <cmath>
#include <tuple>

#include "stats/distributions.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

bool is_mostly_won(const Dose& dose) { return 2 * dose.wins > dose.runs; }

// Places are logarithms of levels. The log-odds of a win at `x` are slope * (middle - x).
class LogisticFit {
 public:
  explicit LogisticFit(std::span<const Dose> doses) : doses_(doses) {
    const auto [least, most] = std::ranges::minmax(doses, {}, &Dose::level);
    from_ = std::log(least.level);
    to_ = std::log(most.level);
    // The cost is flat where the slope is, so a coarse scan picks the valley.
    constexpr int kSteps = 24;
    const double step = (to_ - from_) / kSteps;
    double nearest = from_;
    double lowest = cost_at(from_);
    for (int i = 1; i <= kSteps; ++i) {
      if (const double cost = cost_at(from_ + i * step); cost < lowest) {
        lowest = cost;
        nearest = from_ + i * step;
      }
    }
    std::tie(middle_, least_cost_) = boost::math::tools::brent_find_minima(
        [&](double middle) { return cost_at(middle); }, std::max(nearest - step, from_),
        std::min(nearest + step, to_), kBits);
  }

  double middle() const { return middle_; }
  double slope() const { return std::exp(best_slope(middle_, 0).first); }

  /// How far the middle can move towards the lowest or the highest level; nothing if all the way.
  std::optional<double> bound(bool upper) const {
    const auto is_plausible = [&](double middle) {
      return 2 * (cost_at(middle) - least_cost_) <= kZ95 * kZ95;
    };
    double outside = upper ? to_ : from_;
    if (is_plausible(outside)) return std::nullopt;
    double inside = middle_;
    for (int i = 0; i < kBits; ++i) {
      (is_plausible((inside + outside) / 2) ? inside : outside) = (inside + outside) / 2;
    }
    return outside;
  }

  bool is_inside() const { return std::min(middle_ - from_, to_ - middle_) > 1e-3 * (to_ - from_); }

 private:
  static constexpr int kBits = 14;
  static constexpr double kFullBend = 3;

  // The logarithm of the slope, and minus the log-likelihood there.
  std::pair<double, double> best_slope(double middle, double bend) const {
    const auto softplus = [](double z) {
      return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z)));
    };
    const auto cost = [&](double log_slope) {
      double sum = 0;
      for (const Dose& dose : doses_) {
        const double straight = std::exp(log_slope) * (middle - std::log(dose.level));
        const double odds = straight * (1 + bend * straight / (kFullBend + std::abs(straight)));
        sum += static_cast<double>(dose.wins) * softplus(-odds) +
               static_cast<double>(dose.runs - dose.wins) * softplus(odds);
      }
      return sum;
    };
    return boost::math::tools::brent_find_minima(cost, std::log(0.05), std::log(2000.0), kBits);
  }

  // Real curves are often steeper on one side, which would pull a symmetric one off their middle.
  double cost_at(double middle) const {
    return std::min({best_slope(middle, -0.6).second, best_slope(middle, 0).second,
                     best_slope(middle, 0.6).second});
  }

  std::span<const Dose> doses_;
  double from_ = 0;
  double to_ = 0;
  double middle_ = 0;
  double least_cost_ = 0;
};

}  // namespace

// Rounded, a level is short to type, and is the same on every machine.
double BreakEvenSearch::usable(double level) const {
  return round_to_digits(std::clamp(level, least_, most_), 4);
}

void BreakEvenSearch::add_probe(const Dose& dose) {
  probes_.push_back(dose);
  std::optional<double> won;
  std::optional<double> lost;
  for (const Dose& probe : probes_) (is_mostly_won(probe) ? won : lost) = probe.level;
  // Until it has both, each stride is twice the last.
  const double stride = std::pow(1.2, 1 << (probes_.size() - 1));
  next_ = usable(won && lost ? std::sqrt(*won * *lost) : won ? *won * stride : *lost / stride);
}

std::vector<double> BreakEvenSearch::grid() const {
  // In log-odds, so from 86% to 14%. Much wider, and the shape of the curve would matter.
  constexpr std::array<double, kGridLevels> kOffsets{-1.8, -1.0, -0.35, 0.35, 1.0, 1.8};
  const LogisticFit fit(probes_);
  const double doubt = std::max(fit.middle() - fit.bound(false).value_or(fit.middle()),
                                fit.bound(true).value_or(fit.middle()) - fit.middle());
  const double spread = std::clamp(std::max(1 / fit.slope(), doubt / 1.5), 0.004, 0.6);
  std::vector<double> levels;
  levels.reserve(kOffsets.size());
  for (const double offset : kOffsets) {
    levels.push_back(usable(std::exp(fit.middle() + offset * spread)));
  }
  return levels;
}

BreakEven BreakEvenSearch::estimate(std::span<const Dose> on_grid) const {
  std::vector<Dose> doses(on_grid.begin(), on_grid.end());
  // The probes went where luck sent them, so they count only if the grid cannot do without them.
  if (const LogisticFit fit(doses); !fit.bound(false) || !fit.bound(true)) {
    doses.insert(doses.end(), probes_.begin(), probes_.end());
  }
  const LogisticFit fit(doses);
  const auto level_at = [](std::optional<double> place) {
    return place ? std::optional(round_to_digits(std::exp(*place), 4)) : std::nullopt;
  };
  return {level_at(fit.is_inside() ? std::optional(fit.middle()) : std::nullopt),
          level_at(fit.bound(false)), level_at(fit.bound(true))};
}

}  // namespace skerry
