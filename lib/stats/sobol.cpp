#include "stats/sobol.hpp"

#include <algorithm>
#include <boost/random/sobol.hpp>
#include <cmath>
#include <numeric>

#include "core/random.hpp"

namespace skerry {
namespace {

constexpr std::size_t kResamples = 1000;
constexpr std::size_t kFewestSamples = 8;  // With fewer, a bootstrap means nothing.

std::vector<double> change_between(const std::vector<double>& from, std::vector<double> to) {
  for (std::size_t trial = 0; trial < to.size(); ++trial) to[trial] -= from[trial];
  return to;
}

// The mean of a[i] * b[j] where i is not j. It is the product of the means of two disjoint sets of
// trials, averaged over every way to split them.
double cross_product(const std::vector<double>& a, const std::vector<double>& b) {
  const auto trials = static_cast<double>(a.size());
  const double all =
      std::accumulate(a.begin(), a.end(), 0.0) * std::accumulate(b.begin(), b.end(), 0.0);
  return (all - std::inner_product(a.begin(), a.end(), b.begin(), 0.0)) / (trials * (trials - 1));
}

void add_terms(std::vector<double>& sums, const std::vector<double>& terms) {
  sums.resize(terms.size());
  for (std::size_t i = 0; i < terms.size(); ++i) sums[i] += terms[i];
}

std::vector<std::vector<double>> resample_sums(const std::vector<std::vector<double>>& terms) {
  Random random(0, "bootstrap");
  std::vector<std::vector<double>> resamples(kResamples);
  for (std::vector<double>& sums : resamples) {
    for (std::size_t i = 0; i < terms.size(); ++i) {
      add_terms(sums, terms[random.below(terms.size())]);
    }
  }
  return resamples;
}

// Estimates may stray outside 0 to 1, where no index lies.
Estimate share_of_variance(std::size_t term, const std::vector<double>& sums,
                           const std::vector<std::vector<double>>& resamples) {
  const auto share = [&](const std::vector<double>& of) {
    return of[0] > 0 ? std::clamp(of[term] / of[0], 0.0, 1.0) : 1;
  };
  std::vector<double> shares(resamples.size());
  std::ranges::transform(resamples, shares.begin(), share);
  std::ranges::sort(shares);
  return {share(sums), quantile(shares, 0.025), quantile(shares, 0.975)};
}

// A part is no more than the whole. Where it seems to be, both take a mean that favours the surer.
void reconcile(Estimate& first, Estimate& total) {
  if (first.mean <= total.mean) return;
  const auto warning = [](const Estimate& index) {
    const double width = *index.high - *index.low;
    return width * width + 1e-12;
  };
  const double both =
      first.mean + (total.mean - first.mean) * warning(first) / (warning(first) + warning(total));
  first = {both, std::min(*first.low, both), first.high};
  total = {both, total.low, std::max(*total.high, both)};
}

}  // namespace

std::vector<std::vector<double>> sobol_points(std::size_t count, std::size_t dimensions,
                                              std::uint64_t seed) {
  boost::random::sobol sequence(dimensions);
  std::vector<std::vector<double>> points(count);
  for (std::size_t i = 0; i < count; ++i) {
    Random shift(seed, "sobol");
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      const std::uint64_t bits = i == 0 ? 0 : sequence();  // Boost leaves out the origin.
      points[i].push_back(static_cast<double>((bits ^ shift.bits()) >> 11) * 0x1p-53);
    }
  }
  return points;
}

std::vector<double> saltelli_point(std::span<const double> a_and_b, std::size_t which) {
  const std::size_t inputs = a_and_b.size() / 2;
  std::vector<double> point(inputs);
  for (std::size_t i = 0; i < inputs; ++i) {
    point[i] = a_and_b[which == 1 || which == i + 2 ? inputs + i : i];
  }
  return point;
}

// The total is Jansen's. The expectation of (B - A)(AB - A) is the first-order variance plus the
// total; being made of differences alone, it drops the luck that a sample's points share.
void SobolEstimator::add(const SaltelliSample& sample) {
  for (const std::vector<double>& point : std::span(sample).first(2)) {
    for (const double value : point) values_.add(value);
  }
  const std::vector<double> across = change_between(sample[0], sample[1]);
  std::vector<double>& terms = terms_.emplace_back(1, cross_product(across, across) / 2);
  for (std::size_t input = 0; input < changes_anything_.size(); ++input) {
    const std::vector<double> swapped = change_between(sample[0], sample[input + 2]);
    const double total = cross_product(swapped, swapped) / 2;
    terms.insert(terms.end(), {cross_product(across, swapped) - total, total});
    if (sample[input + 2] != sample[0]) changes_anything_[input] = true;
  }
}

SobolAnalysis SobolEstimator::analyze() const {
  std::vector<double> sums;
  for (const std::vector<double>& terms : terms_) add_terms(sums, terms);
  const std::vector<std::vector<double>> resamples = resample_sums(terms_);
  const auto without_variance = static_cast<std::size_t>(
      std::ranges::count_if(resamples, [](const auto& resample) { return resample[0] <= 0; }));

  SobolAnalysis analysis{values_.mean(), std::nullopt, {}};
  if (samples() >= kFewestSamples && sums[0] > 0 && without_variance < kResamples / 40) {
    analysis.deviation = std::sqrt(sums[0] / static_cast<double>(samples()));
  }
  for (std::size_t input = 0; input < changes_anything_.size(); ++input) {
    SobolIndex& index = analysis.indices.emplace_back();
    if (!changes_anything_[input]) {
      index.first = index.total = Estimate{0, 0, 0};
    } else if (analysis.deviation) {
      reconcile(index.first.emplace(share_of_variance(1 + 2 * input, sums, resamples)),
                index.total.emplace(share_of_variance(2 + 2 * input, sums, resamples)));
    }
  }
  return analysis;
}

}  // namespace skerry
