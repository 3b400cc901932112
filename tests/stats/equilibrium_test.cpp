#include "stats/equilibrium.hpp"

#include "support/catch.hpp"

namespace skerry {

// With three choices in a cycle, each one's share is in proportion to the stake between the other
// two.
TEST_CASE("the equilibrium of an uneven cycle leaves out a dominated choice") {
  const std::vector<double> mix = equilibrium_of(
      {{0, 0.2, -0.3, 0.1}, {-0.2, 0, 0.5, 0.1}, {0.3, -0.5, 0, 0.1}, {-0.1, -0.1, -0.1, 0}});
  const std::array wanted{0.5, 0.3, 0.2, 0.0};
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    CHECK(mix[i] == Approx(wanted.at(i)).margin(0.003));
  }
}

TEST_CASE("a mix is as uncertain as its payoffs") {
  const Payoffs payoffs{{0, 0.01}, {-0.01, 0}};
  CHECK(equilibrium_of(payoffs, {{0, 0}, {0.001, 0}})[0].low == 1);
  CHECK(equilibrium_of(payoffs, {{0, 0}, {0.1, 0}})[0].low == 0);
}

}  // namespace skerry
