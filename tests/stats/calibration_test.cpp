// On made-up runs whose truth is known. Each bound is at least four standard errors from what is
// expected, so the choice of seed does not decide a test.
#include "core/random.hpp"
#include "stats/sample_size.hpp"
#include "stats/verdict.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

struct MadeUpChange {
  double win_rate = 0.6;
  double gain = 0;        ///< In the win rate.
  double reshuffled = 1;  ///< The share of seeds whose luck is drawn anew.
};

// A win rate, a margin that follows it, and a skewed time.
Judgement pair_made_up_runs(Random& random, const MadeUpChange& change, int runs,
                            double tolerance) {
  PairedCounts wins;
  Moments margins;
  Moments times;
  for (int run = 0; run < runs; ++run) {
    const std::uint64_t bits = random.bits();
    const double before = static_cast<double>(bits & 0xfffff) * 0x1p-20;
    const bool is_new = static_cast<double>(bits >> 40) * 0x1p-24 < change.reshuffled;
    const double after =
        (is_new ? static_cast<double>(bits >> 20 & 0xfffff) * 0x1p-20 : before) - change.gain;
    wins.add(before < change.win_rate, after < change.win_rate);
    margins.add(before - after);
    times.add((after * after * after * after - before * before * before * before) / 2);
  }
  return {wins.pairs,
          false,
          {{rate_shift(wins), tolerance},
           {mean_shift(margins), tolerance},
           {mean_shift(times), tolerance}}};
}

Judgement judged_alone(Judgement judgement) {
  judge(std::array{&judgement});
  return judgement;
}

bool holds(const Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

}  // namespace

TEST_CASE("paired 95% intervals cover the truth 93 to 97% of the time at 1,000 runs") {
  constexpr int kRepeats = 2500;  // The share that covers then has a deviation of 0.0044.
  const auto change = GENERATE(MadeUpChange{0.6, 0.04, 1}, MadeUpChange{0.9, 0.02, 0.2});
  Random random(1, "paired coverage");
  double rates = 0;
  double means = 0;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const Judgement judgement = pair_made_up_runs(random, change, 1000, 0.05);
    rates += holds(judgement.evidence[0].shift.estimate, change.gain) ? 1 : 0;
    means += holds(judgement.evidence[1].shift.estimate, change.gain) ? 1 : 0;
  }
  CHECK(rates / kRepeats == Approx(0.95).margin(0.02));
  CHECK(means / kRepeats == Approx(0.95).margin(0.02));
}

TEST_CASE("20 scenarios whose battles changed, but not their odds, are seldom called shifted") {
  constexpr int kSuites = 1500;  // A share of 5% then has a deviation of 0.0056.
  Random random(1, "false alarms");
  double alarms = 0;
  double uncorrected = 0;
  for (int repeat = 0; repeat < kSuites; ++repeat) {
    std::array<Judgement, 20> suite;
    std::array<Judgement*, 20> family{};
    for (std::size_t i = 0; i < suite.size(); ++i) {
      const double step = static_cast<double>(i) / 20;
      // With no tolerance, no false alarm hides behind `equivalent`.
      family[i] =
          &(suite[i] = pair_made_up_runs(random, {0.1 + 0.8 * step, 0, 1 - step / 2}, 200, 0));
    }
    judge(family);
    alarms += std::ranges::count(suite, Verdict::shifted, &Judgement::verdict) > 0 ? 1 : 0;
    uncorrected += std::ranges::any_of(
                       suite, [](const Judgement& j) { return j.evidence[0].shift.p_value < 0.05; })
                       ? 1
                       : 0;
  }
  CHECK(alarms / kSuites <= 0.06);  // The three figures move together, so under 4% is expected.
  CHECK(uncorrected / kSuites > 0.5);
}

TEST_CASE("the shift that is said to be detectable is found about four times in five") {
  constexpr int kRepeats = 600;
  Random random(1, "power");
  const double size =
      judged_alone(pair_made_up_runs(random, {}, 1000, 0)).evidence[0].detectable.value();
  double found = 0;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const Judgement judgement = pair_made_up_runs(random, {0.6, size, 1}, 1000, 0);
    found += judgement.evidence[0].shift.p_value < kFalseAlarmRate / 3 ? 1 : 0;
  }
  CHECK(found / kRepeats == Approx(0.8).margin(0.1));
}

TEST_CASE("the runs that are said to settle a verdict mostly do") {
  Random random(1, "settling");
  double asked = 0;
  double settled = 0;
  for (int repeat = 0; repeat < 150; ++repeat) {
    const Judgement first = judged_alone(pair_made_up_runs(random, {}, 400, 0.05));
    if (first.verdict != Verdict::inconclusive) continue;
    const auto runs = static_cast<int>(first.runs_to_settle.value());
    REQUIRE(runs > 400);
    ++asked;
    settled +=
        judged_alone(pair_made_up_runs(random, {}, runs, 0.05)).verdict != Verdict::inconclusive
            ? 1
            : 0;
  }
  REQUIRE(asked > 100);
  CHECK(settled / asked > 0.65);
}

TEST_CASE("each judgement gets the first verdict that fits") {
  Random random(1, "verdicts");
  Judgement same = pair_made_up_runs(random, {0.6, 0, 0}, 2, 0.05);
  same.identical = true;
  CHECK(judged_alone(same).verdict == Verdict::identical);

  const Judgement slight = judged_alone(pair_made_up_runs(random, {0.6, 0.01, 0}, 4000, 0.05));
  CHECK(slight.evidence[0].is_significant());
  CHECK(slight.verdict == Verdict::equivalent);
  CHECK(judged_alone(pair_made_up_runs(random, {0.6, 0.15, 1}, 4000, 0.05)).verdict ==
        Verdict::shifted);

  const Judgement single = judged_alone(pair_made_up_runs(random, {}, 1, 0.05));
  CHECK(single.verdict == Verdict::inconclusive);
  CHECK_FALSE(single.runs_to_settle);
  for (const Evidence& evidence : single.evidence) CHECK_FALSE(evidence.detectable);
}

TEST_CASE("a batch sized by a pilot is as precise as was asked, and its interval still covers") {
  constexpr int kRepeats = 2500;
  Random random(1, "pilot");
  const auto skewed = [&] { return std::pow(random.unit(), 4); };  // Its mean is 0.2.
  const auto count_wins = [&](std::uint64_t runs) {
    std::uint64_t wins = 0;
    for (std::uint64_t run = 0; run < runs; ++run) wins += random.unit() < 0.85F ? 1 : 0;
    return wins;
  };
  std::array<double, 2> narrow{};
  std::array<double, 2> covering{};
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const auto runs = static_cast<std::uint64_t>(trials_for_rate(count_wins(100), 100, 0.03));
    std::vector<double> pilot(400);
    std::ranges::generate(pilot, skewed);
    Moments values;
    for (const double count = trials_for_mean(pilot, 0.02);
         static_cast<double>(values.count()) < count;) {
      values.add(skewed());
    }
    const auto score = [&](std::size_t i, const Estimate& estimate, double truth,
                           double half_width) {
      narrow[i] += *estimate.high - *estimate.low <= 2 * half_width ? 1 : 0;
      covering[i] += holds(estimate, truth) ? 1 : 0;
    };
    score(0, wilson_interval(count_wins(runs), runs), 0.85, 0.03);
    score(1, t_interval(values), 0.2, 0.02);
  }
  for (std::size_t i = 0; i < 2; ++i) {
    CHECK(narrow[i] / kRepeats > 0.93);
    CHECK(covering[i] / kRepeats == Approx(0.95).margin(0.02));
  }
  CHECK(trials_for_rate(1, 2, 0.01) == 9600);  // 1.96^2 / (4 * 0.01^2) - 1.96^2
}

}  // namespace skerry
