#include "render/studio.hpp"

namespace skerry {
namespace {

bool shows(const Snapshot& snapshot, Point2 place) {
  return snapshot.view.world_box().clamp(place) == place;
}

TEST_CASE("The action camera closes in on a fight, and smoothly") {
  // The player walks up to a guard, and sees it from 1.5 s on.
  Studio studio(kWalking + ", " + kDummy,
                {"groups.post.at=[0.7, 0.5]", "roles.dummy={hp: 1e6, damage: 0}", "time_limit=9",
                 "player.script=[{time: 0, move_to: [0.67, 0.5]}]"},
                CameraKind::action);
  View last = studio.look(0).view;
  CHECK(last.scale == Approx(300 / 0.3));
  for (int frame = 1; frame <= 8 * 50; ++frame) {
    const Snapshot snapshot = studio.look(frame / 50.0);
    const View& view = snapshot.view;
    REQUIRE(shows(snapshot, snapshot.figures.at(0).position));
    REQUIRE(view.scale == Approx(last.scale).epsilon(0.01));
    REQUIRE(distance(view.to_world(150, 150), last.to_world(150, 150)) < 0.003);
    last = view;
  }
  CHECK(last.scale > 1500);
  studio.shoot(8);
  CHECK(studio.color_at({0.7F, 0.5F}) == kOrange);
}

TEST_CASE("The action camera holds both ends of a long shot") {
  Studio studio(kStill + kDummy,
                {"groups.post.at=[0.95, 0.5]", "roles.dummy={attack: shot, range: 0.5}"},
                CameraKind::action);
  const Snapshot snapshot = studio.look(3);
  CHECK(shows(snapshot, {0.5F, 0.5F}));
  CHECK(shows(snapshot, {0.95F, 0.5F}));
}

TEST_CASE("A map that is stretched to a view lies where one painted for it does") {
  const TestBattle battle("island: {cells: 1024}");
  MapTiles map(*battle.world().island);
  const View view{130, -5, 3, 120, 100};
  const Image painted = map.picture(view);
  const auto mean_error = [&](const Image& stretched) {
    double sum = 0;
    for (std::size_t i = 0; i < painted.pixels.size(); ++i) {
      sum += std::abs(painted.pixels[i].green - stretched.pixels[i].green);
    }
    return sum / static_cast<double>(painted.pixels.size());
  };
  for (const Vec2 shift : {Vec2{0.5F, 0}, Vec2{-0.5F, 0}, Vec2{0, 0.5F}, Vec2{0, -0.5F}}) {
    View beside = view;
    beside.shift = shift;
    CHECK(mean_error(map.picture(view, 200)) < mean_error(map.picture(beside, 200)));
  }
}

TEST_CASE("The minimap shows an enemy who is out of the frame") {
  const auto red_in_corner = [](const std::string& place, CameraKind camera) {
    Studio studio(kStill + kDummy, {"groups.post.at=" + place}, camera, {}, /*hud=*/true);
    studio.shoot(0);
    Box red;
    for_each_pixel({{200, 200}, {300, 300}}, 300, 300, [&](int x, int y, Point2 pixel) {
      const Color color = studio.image().at(x, y);
      if (color.red > color.green + 20) red.add(pixel);
    });
    return red;
  };
  // It is 62 pixels square, and 7 from the corner.
  const Box red = red_in_corner("[0.1, 0.8]", CameraKind::follow);
  CHECK(distance(red.center(), {231 + 6.2F, 231 + 49.6F}) < 1);
  CHECK(red_in_corner("[0.1, 0.2]", CameraKind::island).empty());
}

}  // namespace
}  // namespace skerry
