#include "experiment/studies/standings.hpp"

#include "core/random.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

// Squads of three, whose odds are the sum of their members' strengths. The scenarios are one and
// the same, down to their luck, so the second must add no confidence.
Matchups rank_made_up(const std::array<double, 3>& strengths, std::size_t runs,
                      std::uint64_t seed) {
  Matchups result{{"one", "two"}, kWinRate, runs, {{"a", {}}, {"b", {}}, {"c", {}}}, {}, {}};
  Random random(seed, "squads");
  std::vector<Scores> scenario;
  for (const Composition& counts : list_compositions(3, 3, 100)) {
    result.squads.push_back({counts, {}, {}});
    const double odds =
        counts[0] * strengths[0] + counts[1] * strengths[1] + counts[2] * strengths[2];
    Scores& scores = scenario.emplace_back();
    while (scores.wins.size() < runs) scores.wins.push_back(random.unit() < odds ? 1 : 0);
    scores.margins = scores.wins;
  }
  rank_squads({scenario, scenario}, result);
  return result;
}

}  // namespace

TEST_CASE("every composition is listed once") {
  CHECK(list_compositions(3, 2, 100) ==
        std::vector<Composition>{{2, 0, 0}, {1, 1, 0}, {1, 0, 1}, {0, 2, 0}, {0, 1, 1}, {0, 0, 2}});
  CHECK(list_compositions(4, 4, 35).size() == 35);  // 7 choose 3.
  CHECK_THROWS_WITH(list_compositions(4, 4, 34), has_text("limit"));
}

TEST_CASE("a role's worth is what it adds over the others, and the extremes are pointed out") {
  const Matchups result = rank_made_up({0.3, 0.15, 0}, 4000, 1);
  CHECK(result.name_of(result.squads.front()) == "3 a");
  CHECK(result.name_of(result.squads.back()) == "3 c");
  CHECK(result.roles[0].worth.mean == Approx(0.3 - 0.075).margin(0.015));
  CHECK(result.roles[1].worth.mean == Approx(0).margin(0.015));
  CHECK(result.roles[0].dominant);
  CHECK(result.roles[2].useless);
  CHECK_FALSE((result.roles[0].useless || result.roles[2].dominant));

  const SquadStanding& overall = result.squads[1].overall;
  CHECK(*overall.win_rate.low == Approx(*result.squads[1].by_scenario[0].win_rate.low));
}

TEST_CASE("where squads nearly always win, none contends that is behind one that does not") {
  Matchups result{{"one"}, kWinRate, 30, {{"a", {}}, {"b", {}}}, {}, {}};
  std::vector<Scores> scenario;
  for (const Composition& counts : list_compositions(2, 2, 3)) {
    result.squads.push_back({counts, {}, {}});
    scenario.push_back(
        {std::vector(30, 1.0F), std::vector(30, 0.2F * static_cast<float>(counts[0]))});
  }
  scenario[2].wins[0] = 0;
  rank_squads({scenario}, result);
  CHECK(result.squads[0].overall.contends);
  CHECK_FALSE(result.squads[1].overall.contends);
  CHECK_FALSE(result.squads[2].overall.contends);
}

TEST_CASE("among equal squads, any one contends about 95% of the time, and no role stands out") {
  constexpr std::uint64_t kRepeats = 600;
  double contended = 0;
  double singled_out = 0;
  for (std::uint64_t seed = 0; seed < kRepeats; ++seed) {
    const Matchups result = rank_made_up({0.2, 0.2, 0.2}, 200, seed);
    contended += std::ranges::find(result.squads, Composition{1, 1, 1}, &RankedSquad::counts)
                         ->overall.contends
                     ? 1
                     : 0;
    for (const RoleVerdict& role : result.roles) {
      singled_out += role.dominant || role.useless ? 1 : 0;
    }
  }
  CHECK(contended / kRepeats >= 0.93);
  CHECK(singled_out / kRepeats <= 0.02);
}

}  // namespace skerry
