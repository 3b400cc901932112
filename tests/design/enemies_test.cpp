// Each special enemy punishes one way of playing, and there is an answer to it.
#include "design/claims.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

const std::string kMageBand = "groups.foes.units={enemy_mage: 4, enemy_melee: 3}";
const std::string kShooterBand = "groups.foes.units={enemy_ranged: 4, enemy_melee: 3}";

TEST_CASE("Heavies punish a squad of archers more than a mixed squad") {
  // The two bands have the same hit points in all.
  const auto cost_of_heavies = [](const std::string& squad) {
    return sample_metric("margin", {squad, "groups.foes.units={enemy_melee: 8}"}) -
           sample_metric("margin", {squad, "groups.foes.units={enemy_heavy: 4}"});
  };
  check_exceeds(cost_of_heavies("squad={archer: 4}"),
                cost_of_heavies("squad={melee: 1, archer: 1, healer: 1, mage: 1}"));
}

TEST_CASE("Blasts punish tight cohesion") {
  const auto cost_of_huddling = [](const std::string& band) {
    return sample_metric("margin", {band}) -
           sample_metric("margin", {band, "perks.huddle.set={steering.cohesion: '+2'}"});
  };
  const Sample under_blasts = cost_of_huddling(kMageBand);
  SECTION("it costs the squad") { check_positive(under_blasts); }
  SECTION("more than it does under arrows") {
    check_exceeds(under_blasts, cost_of_huddling(kShooterBand));
  }
}

TEST_CASE("The spread command answers blasts") {
  const auto gain_from_spreading = [](const std::string& band) {
    return sample_metric("margin", {band, "command=spread"}) - sample_metric("margin", {band});
  };
  const Sample under_blasts = gain_from_spreading(kMageBand);
  SECTION("it helps the squad") { check_positive(under_blasts); }
  SECTION("more than it does under arrows") {
    check_exceeds(under_blasts, gain_from_spreading(kShooterBand));
  }
}

}  // namespace
}  // namespace skerry
