#include <numeric>

#include "core/angle.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

template <class A, class B>
constexpr bool kCanAdd = requires(A a, B b) {
  a + b;
};
static_assert(kCanAdd<Point2, Vec2> && !kCanAdd<Point2, Point2>);

}  // namespace

TEST_CASE("our sine, cosine and arctangent agree with the C library's") {
  for (int step = -2000; step <= 2000; ++step) {
    const float angle = static_cast<float>(step) / 100;
    const Vec2 unit = direction({angle});
    REQUIRE(unit.x == Approx(std::cos(angle)).margin(1e-6));
    REQUIRE(unit.y == Approx(std::sin(angle)).margin(1e-6));
    REQUIRE(angle_of(unit * 3).value == Approx(std::atan2(unit.y, unit.x)).margin(1e-6));
  }
}

TEST_CASE("an angle interpolates the short way round") {
  CHECK(mix(Rad{3}, Rad{-3}, 0.5F).value == Approx(kPi));
  CHECK(mix(Rad{-1}, Rad{1}, 0.25F).value == Approx(-0.5));
}

TEST_CASE("the scrambler is SplitMix64") {
  // The first outputs of the reference generator from the state 0.
  CHECK(scramble(kGoldenRatio64) == 0xe220a8397b1dcdaf);
  CHECK(scramble(2 * kGoldenRatio64) == 0x6e789e6aa1b965f4);
}

TEST_CASE("a random stream depends on its seed, its purpose and its keys") {
  const auto first = [](Random random) { return random.bits(); };
  CHECK(first(Random(1, "a", 2)) == first(Random(1, "a", 2)));
  CHECK(first(Random(1, "a", 2)) != first(Random(1, "a", 3)));
  CHECK(first(Random(1, "a", 2)) != first(Random(1, "b", 2)));
  CHECK(first(Random(1, "a", 2)) != first(Random(1 + (1ULL << 63), "a", 2)));
}

TEST_CASE("points in the disc are uniform") {
  Random random(1, "test");
  int inner = 0;
  for (int i = 0; i < 40'000; ++i) inner += length(random.in_disc()) < 0.5F ? 1 : 0;
  CHECK(inner == Approx(10'000).margin(400));  // A quarter of the area; the deviation is 87.
}

TEST_CASE("the hash takes the two zeros as one") { CHECK(hash_of(0.0F) == hash_of(-0.0F)); }

TEST_CASE("times fall in the first tick that starts at or after them") {
  CHECK(tick_at(seconds(0), 60) == 1);
  CHECK(tick_at(seconds(0.8), 60) == 49);
  CHECK(tick_at(seconds(0.81), 60) == 50);
  CHECK(ticks_covering(seconds(86'400), 1000) == 86'400'000);
}

}  // namespace skerry
