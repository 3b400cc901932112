#include "render/canvas/canvas.hpp"

#include "core/angle.hpp"
#include "core/random.hpp"
#include "render/canvas/text.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

// The area that a drawing in white covers on a black picture of 100 by 100.
template <class Draw>
double inked_area(Draw draw) {
  Image image(100, 100);
  Canvas canvas(image);
  draw(canvas);
  double area = 0;
  for (const Color pixel : image.pixels) area += pixel.red / 255.0;
  return area;
}

constexpr Ink kChalk{kWhite};

TEST_CASE("Lines at any slope, and rings of any size, lose no pixel and blend none twice") {
  Random random(1, "thin shapes");
  for (int trial = 0; trial < 200; ++trial) {
    const Point2 from = Point2{20, 20} + random.in_disc() * 30;
    const Point2 to = from + random.in_disc() * (trial % 2 == 0 ? 40 : 2);
    const float width = random.between(0.3F, 6);
    const float radius = distance(from, to);
    Image lined(40, 40);
    Image ringed(40, 40);
    const Ink faint{kWhite, 0.5F};
    Canvas(lined).line(from, to, width, faint);
    Canvas(ringed).ring(from, radius, width, faint);
    int wrong = 0;
    for_each_pixel({{0, 0}, {40, 40}}, 40, 40, [&](int x, int y, Point2 pixel) {
      const auto inked = [&](float gap) {
        return mix(kBlack, kWhite, coverage(gap - width / 2) * faint.opacity);
      };
      wrong += lined.at(x, y) != inked(distance(pixel, nearest_on_segment(pixel, from, to)));
      wrong += ringed.at(x, y) != inked(std::abs(distance(from, pixel) - radius));
    });
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("Shapes cover their true areas, wherever they fall between pixels") {
  const Point2 at = GENERATE(Point2{50, 50}, Point2{50.3F, 49.6F});
  const auto about = [](double area) { return Approx(area).epsilon(0.015); };
  const std::array triangle{at, at + Vec2{40, 0}, at + Vec2{0, 30}};
  CHECK(inked_area([&](Canvas& c) { c.disc(at, 20, kChalk); }) == about(kPi * 400));
  CHECK(inked_area([&](Canvas& c) { c.ring(at, 20, 4, kChalk); }) == about(kPi * 160));
  CHECK(inked_area([&](Canvas& c) { c.arc(at, 20, 4, 0.5F, kChalk); }) == about(kPi * 80));
  CHECK(inked_area([&](Canvas& c) { c.box(box_around(at, 10), 0, kChalk); }) == about(400));
  CHECK(inked_area([&](Canvas& c) { c.polygon(triangle, 0, kChalk); }) == about(600));
  CHECK(inked_area([&](Canvas& c) {
          c.line(at, at + Vec2{30, 40}, 4, kChalk);
        }) == about(200 + kPi * 4));
}

TEST_CASE("An arc runs clockwise from the top") {
  Image image(100, 100);
  Canvas(image).arc({50, 50}, 28, 6, 0.25F, kChalk);
  CHECK(image.at(70, 30) == kWhite);
  CHECK(image.at(70, 70) == kBlack);
  CHECK(image.at(30, 30) == kBlack);
}

TEST_CASE("Shapes are clipped to the picture, however far off they are") {
  CHECK(inked_area([](Canvas& c) {
          c.disc({0, 0}, 20, kChalk);
        }) == Approx(kPi * 100).epsilon(0.01));
  CHECK(inked_area([](Canvas& c) { c.disc({-1e20F, 1e20F}, 20, kChalk); }) == 0);
  CHECK(inked_area([](Canvas& c) { c.disc({50, 50}, 1e12F, kChalk); }) == 100 * 100);
}

TEST_CASE("A region leaves its holes empty") {
  std::vector<Segment> edges;
  for (const float half : {30.0F, 10.0F}) {
    for (const Vec2 turn : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
      edges.push_back({Point2{50, 50} + rotated({half, -half}, turn),
                       Point2{50, 50} + rotated({half, half}, turn)});
    }
  }
  CHECK(inked_area([&](Canvas& c) { c.region(edges, kChalk); }) == 60 * 60 - 20 * 20);
}

TEST_CASE("Lettering reads UTF-8 by the character") {
  CHECK(text_width("Ü", 20) == text_width("U", 20));
  const auto ink_of = [](std::string_view text) {
    return inked_area([&](Canvas& c) { draw_text(c, {10, 50}, text, {.size = 40}); });
  };
  CHECK(ink_of("Ü") > ink_of("U"));

  SECTION("bytes that are not UTF-8 each show as a replacement") {
    CHECK(text_width("\xff\x80", 20) == 2 * text_width("\uFFFD", 20));
    CHECK(text_width("\xe2\x80", 20) == text_width("\uFFFD", 20));
  }
  SECTION("a long name is cut between characters") {
    CHECK(shortened("ééééééé", 20, text_width("ééé…", 20) + 1) == "ééé…");
    CHECK(shortened("ééé", 20, 1000) == "ééé");
  }
}

}  // namespace
}  // namespace skerry
