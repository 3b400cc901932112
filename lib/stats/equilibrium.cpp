#include "stats/equilibrium.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "stats/distributions.hpp"

namespace skerry {

// Regret matching plus: two players take turns to shift towards what would have paid. The mean of
// their play, with the later turns weighted more, converges quickly.
std::vector<double> equilibrium_of(const Payoffs& payoffs) {
  constexpr int kTurns = 4000;
  const std::size_t count = payoffs.size();
  std::vector regrets(2, std::vector<double>(count));
  std::vector mixes(2, std::vector(count, 1 / static_cast<double>(count)));
  std::vector<double> gains(count);
  std::vector<double> mean(count);
  for (int turn = 1; turn <= kTurns; ++turn) {
    const auto mover = static_cast<std::size_t>(turn % 2);
    std::vector<double>& mix = mixes[mover];
    std::vector<double>& regret = regrets[mover];
    for (std::size_t i = 0; i < count; ++i) {
      gains[i] =
          std::inner_product(payoffs[i].begin(), payoffs[i].end(), mixes[1 - mover].begin(), 0.0);
    }
    const double gained = std::inner_product(gains.begin(), gains.end(), mix.begin(), 0.0);
    for (std::size_t i = 0; i < count; ++i) {
      regret[i] = std::max(regret[i] + gains[i] - gained, 0.0);
    }
    const double total = std::accumulate(regret.begin(), regret.end(), 0.0);
    for (std::size_t i = 0; i < count; ++i) {
      if (total > 1e-12) mix[i] = regret[i] / total;
      mean[i] += mix[i] * turn / (kTurns * (kTurns + 1.0) / 2);
    }
  }
  for (double& share : mean) share = std::round(1000 * share) / 1000;  // It is no more exact.
  return mean;
}

std::vector<Estimate> equilibrium_of(const Payoffs& payoffs, const Payoffs& errors) {
  constexpr int kResamples = 200;
  Random random(1, "equilibrium");
  std::vector<std::vector<double>> shares(payoffs.size());
  for (int resample = 0; resample < kResamples; ++resample) {
    Payoffs drawn = payoffs;
    for (std::size_t i = 0; i < drawn.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        drawn[i][j] += errors[i][j] * normal_quantile(0.0001 + 0.9998 * random.unit());
        drawn[j][i] = -drawn[i][j];
      }
    }
    const std::vector<double> mix = equilibrium_of(drawn);
    for (std::size_t i = 0; i < mix.size(); ++i) shares[i].push_back(mix[i]);
  }
  std::vector<Estimate> estimates;
  for (const double share : equilibrium_of(payoffs)) {
    std::vector<double>& drawn = shares[estimates.size()];
    std::ranges::sort(drawn);
    estimates.push_back(
        {share, std::min(quantile(drawn, 0.025), share), std::max(quantile(drawn, 0.975), share)});
  }
  return estimates;
}

}  // namespace skerry
