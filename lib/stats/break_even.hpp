// The level at which half of the trials are won, when wins get rarer as the level rises.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace skerry {

/// Some trials at one level, which is above 0.
struct Dose {
  double level = 1;
  std::uint64_t runs = 0;
  std::uint64_t wins = 0;
};

/// A value or an end of its 95% interval is missing if it lies beyond all the levels that were
/// tried.
struct BreakEven {
  std::optional<double> mean;
  std::optional<double> low;
  std::optional<double> high;
};

/// Finds it in two stages. A bisection with few trials finds roughly where it is. Then new trials
/// on a fixed grid round that place give the estimate, so that can be planned and shared out in
/// advance.
class BreakEvenSearch {
 public:
  static constexpr int kProbes = 8;
  static constexpr std::size_t kGridLevels = 6;

  /// It stays between `least` and `most`.
  BreakEvenSearch(double start, double least, double most)
      : least_(least), most_(most), next_(start) {}

  /// The level of the next probe.
  double next_level() const { return next_; }
  void add_probe(const Dose& dose);

  /// After the probes.
  std::vector<double> grid() const;

  /// Fits a logistic curve in the logarithm of the level. The interval is from the profile
  /// likelihood.
  BreakEven estimate(std::span<const Dose> on_grid) const;

  const std::vector<Dose>& probes() const { return probes_; }

 private:
  double usable(double level) const;

  double least_;
  double most_;
  double next_;
  std::vector<Dose> probes_;
};

}  // namespace skerry
