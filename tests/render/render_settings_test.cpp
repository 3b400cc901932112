#include "render/output/render_settings.hpp"

#include "core/errors.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

Timeline timeline_of(std::optional<double> from, std::optional<double> to, double fps = 30,
                     double speed = 1) {
  constexpr double kBattleSeconds = 10;
  RenderSettings settings;
  settings.from = from;
  settings.to = to;
  settings.fps = fps;
  settings.speed = speed;
  return plan_timeline(settings, kBattleSeconds);
}

TEST_CASE("Frame k shows from + k * speed / fps, for every such time before the end") {
  CHECK(timeline_of({}, {}).frames == 330);
  CHECK(timeline_of(1, 2).frames == 30);
  CHECK(timeline_of(1, 2.001).frames == 31);
  CHECK(timeline_of(0.1, 0.4, 10).frames == 3);  // 0.4 - 0.1 is a hair over 0.3.
  CHECK(timeline_of(2, 8, 10, 4).frames == 15);
  CHECK(timeline_of(2, 8, 10, 4).time_of(5) == Approx(4));
}

TEST_CASE("A negative time counts back from the battle's end, but not past its start") {
  CHECK(timeline_of(-3, -1).from == 7);
  CHECK(timeline_of(-3, -1).frames == 60);
  CHECK(timeline_of(-99, {}).from == 0);
}

TEST_CASE("A timeline without frames, or with too many, is refused") {
  CHECK_THROWS_WITH(timeline_of(20, {}), has_text("the battle lasts 10 s"));
  CHECK_THROWS_AS(timeline_of(2, 2), InputError);
  CHECK_THROWS_WITH(timeline_of(0, 2000, 1000), has_text("1,000,000"));
}

TEST_CASE("A frame's size is two whole numbers up to 8,192") {
  RenderSettings settings;
  set_frame_size(settings, "8192X1");
  CHECK(settings.width == 8192);
  CHECK(settings.height == 1);
  for (const char* text : {"", "720", "x", "0x10", "10x", "-4x4", "8193x10", "1x2x3", "1.5x2"}) {
    CHECK_THROWS_AS(set_frame_size(settings, text), InputError);
  }
}

}  // namespace
}  // namespace skerry
