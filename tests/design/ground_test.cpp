// Where a fight happens matters to archers. Both sides stand on the same ground, and a squad of
// melee fighters is the control.
#include "design/claims.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

Sample margin_on(const std::string& ground, const std::string& role) {
  return sample_metric(
      "margin", {"squad={" + role + ": 4}", "island.paint=[{rect: [0, 0, 1, 1], " + ground + "}]"});
}

TEST_CASE("High ground helps archers") {
  const auto gain_from_height = [](const std::string& role) {
    return margin_on("elevation: 0.6", role) - margin_on("elevation: 0", role);
  };
  const Sample archers = gain_from_height("archer");
  SECTION("they do better there") { check_positive(archers); }
  SECTION("and gain more than melee fighters") {
    check_exceeds(archers, gain_from_height("melee"));
  }
}

TEST_CASE("Forest hurts archers") {
  const auto cost_of_forest = [](const std::string& role) {
    return margin_on("biome: grassland", role) - margin_on("biome: taiga", role);
  };
  const Sample archers = cost_of_forest("archer");
  SECTION("they do worse there") { check_positive(archers); }
  SECTION("and lose more than melee fighters") { check_exceeds(archers, cost_of_forest("melee")); }
}

}  // namespace
}  // namespace skerry
