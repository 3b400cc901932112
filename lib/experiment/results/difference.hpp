// Two batches on the same seeds, set side by side.
#pragma once

#include "experiment/results/figures.hpp"
#include "stats/verdict.hpp"

namespace skerry {

/// How large a difference in each figure is too small to matter.
class Tolerances {
 public:
  /// Each is METRIC=X, where X may end in %. Throws InputError, also for a metric not `allowed`.
  static Tolerances parse(const std::vector<std::string>& texts, std::span<const FigureId> allowed);

  /// Rates and the margin have a scale of their own. For the rest, it is a share of `level`.
  double of(FigureId figure, double level) const;
  bool states(FigureId figure) const { return stated_.contains(figure); }

 private:
  static constexpr double kDefault = 0.05;
  std::map<FigureId, double> stated_;
};

struct Flip {
  std::uint64_t seed = 0;
  Outcome before = Outcome::win;
  Outcome after = Outcome::win;
};

/// After, less before, over the seeds that gave both a battle.
struct Difference {
  Judgement judgement;  ///< Its evidence is that of `key_figures`. `judge` is still to be called.
  std::array<double, 3> before{};  ///< The key figures' means.
  std::array<double, 3> after{};
  std::vector<Flip> flips;
  std::uint64_t changed = 0;   ///< Pairs whose battles differ at all.
  std::uint64_t unpaired = 0;  ///< Seeds that gave only one side a battle.

  /// The flip to watch: the first that goes the way that most do.
  std::optional<Flip> typical_flip() const;
};

/// One change, as several pilots found it. They must have been judged.
using DifferencesByPilot = std::vector<std::pair<std::string, const Difference*>>;

/// "helps novice, but hurts expert"; empty unless the change does both.
std::string describe_split(const DifferencesByPilot& differences);

/// "gate.yaml (expert)".
inline std::string with_pilot(const std::string& name, std::string_view pilot) {
  return name + " (" + std::string(pilot) + ')';
}

/// Gathers the change in one figure, a pair of battles at a time.
class ShiftFinder {
 public:
  explicit ShiftFinder(FigureId figure) : figure_(figure) {}

  void add(const RunRow& before, const RunRow& after);
  Shift result() const;

  /// For at least one pair.
  Estimate interval(double confidence) const {
    return is_rate(figure_) ? tango_interval(counts_, confidence)
                            : t_interval(differences_, confidence);
  }

 private:
  FigureId figure_;
  PairedCounts counts_;
  Moments differences_;
};

/// Gathers a `Difference` a seed at a time, so that neither batch has to be held as rows.
class DifferenceFinder {
 public:
  DifferenceFinder();

  void add(const RunRow& before, const RunRow& after);
  void add_unpaired(std::uint64_t seeds) { difference_.unpaired += seeds; }
  std::uint64_t pairs() const { return difference_.judgement.pairs; }

  /// None if there was no pair.
  std::optional<Difference> result(const Tolerances& tolerances) const;

 private:
  struct KeyFigure {
    FigureId id;
    ShiftFinder shift{id};
    Moments before{};
    Moments after{};
  };

  std::vector<KeyFigure> figures_;
  Difference difference_;
};

/// None if no seed gave both a battle.
std::optional<Difference> find_difference(const RunRows& before, const RunRows& after,
                                          const Tolerances& tolerances);

/// Calls `visit(before, after)` for each seed that gave both a battle.
template <class Visit>
void for_each_pair(const RunRows& before, const RunRows& after, Visit visit) {
  auto other = after.begin();
  for (const RunRow& row : before) {
    while (other != after.end() && other->index < row.index) ++other;
    if (other != after.end() && other->index == row.index) visit(row, *other);
  }
}

/// Of any figure, given at least one pair.
Shift find_shift(const RunRows& before, const RunRows& after, FigureId figure);

}  // namespace skerry
