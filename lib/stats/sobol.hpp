// Sobol's indices: how much of the variance of a noisy function's mean each input accounts for.
#pragma once

#include <vector>

#include "stats/estimate.hpp"

namespace skerry {

/// Points that cover the unit cube evenly, and best when their count is a power of two. The seed
/// picks a digital shift.
std::vector<std::vector<double>> sobol_points(std::size_t count, std::size_t dimensions,
                                              std::uint64_t seed);

/// One sample of Saltelli's design is `inputs + 2` points: A, B, and then for each input A with
/// that input taken from B. This gives one of them, from a point of twice as many dimensions as
/// inputs.
std::vector<double> saltelli_point(std::span<const double> a_and_b, std::size_t which);

/// For each point of a sample, in the order of `saltelli_point`, the function's noisy values in two
/// or more trials. Trials are independent; but each should bring the same luck at all the points.
using SaltelliSample = std::vector<std::vector<double>>;

/// Not defined when the mean varies too little to be told from noise.
struct SobolIndex {
  std::optional<Estimate> first;  ///< What the input does alone.
  std::optional<Estimate> total;  ///< With all its interactions.
};

struct SobolAnalysis {
  double mean = 0;
  std::optional<double> deviation;  ///< Of the mean, over the inputs' ranges, without the noise.
  std::vector<SobolIndex> indices;
};

/// Each product in it has its factors from two different trials, so noise adds nothing to any
/// variance.
class SobolEstimator {
 public:
  explicit SobolEstimator(std::size_t inputs) : changes_anything_(inputs) {}

  void add(const SaltelliSample& sample);
  std::size_t samples() const { return terms_.size(); }

  /// The intervals are a bootstrap's, over at least one sample. An input that never changed a value
  /// gets exactly 0.
  SobolAnalysis analyze() const;

 private:
  Moments values_;
  std::vector<bool> changes_anything_;
  /// What each sample adds to the variance, and then to each input's first-order and total part.
  std::vector<std::vector<double>> terms_;
};

}  // namespace skerry
