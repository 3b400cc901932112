#include "render/frame/particles.hpp"
#include "render/frame/units.hpp"
#include "render/map/markers.hpp"
#include "render/studio.hpp"

namespace skerry {
namespace {

TEST_CASE("A unit is drawn where it stands, in its role's colour") {
  Studio studio(kStill + kDummy, {},
                GENERATE(CameraKind::follow, CameraKind::island, CameraKind::action));
  studio.shoot(1);
  CHECK(studio.color_at({0.6F, 0.45F}) == kOrange);
  CHECK(studio.color_at({0.6F, 0.55F}) != kOrange);
}

TEST_CASE("Positions are interpolated between ticks") {
  Studio studio(kWalking, {"tick_rate=2"});
  for (const double time : {0.0, 0.125, 0.5, 0.75, 1.875}) {
    CHECK(studio.shoot(time).figures.at(0).position.x == Approx(0.5 + 0.08 * time));
  }
}

TEST_CASE("The following camera keeps the player in view") {
  Studio studio(kWalking,
                {"island.size=8", GENERATE("roles.player.speed=0.08", "roles.player.speed=1.5"),
                 "roles.player.radius=0.02"});
  for (const double time : {0.0, 0.3, 1.0, 3.5}) {
    const Point2 player = studio.shoot(time).figures.at(0).position;
    CHECK(studio.color_at(player) == kWhite);
  }
}

TEST_CASE("Without a player, the camera frames everyone who is awake") {
  Studio studio("player: none, " + kDummy,
                {"groups.far={team: squad, at: [0.1, 0.9], spawn_radius: 0, behavior: hold, "
                 "units: {dummy: 1}}"});
  studio.shoot(1);
  CHECK(studio.color_at({0.6F, 0.45F}) == kOrange);
  CHECK(studio.color_at({0.1F, 0.9F}) == kOrange);
}

TEST_CASE("The layers are enemies, projectiles, squad, player, health bars") {
  Studio studio(kWalking);
  Snapshot scene = studio.shoot(0);
  constexpr Point2 kHere{0.5F, 0.5F};
  constexpr Color kAlly = rgb(0x0000ff);
  const auto top_color = [&] {
    studio.repaint(scene);
    return studio.color_at(kHere);
  };
  // Each is listed before the last, so the order of the list cannot be what puts it on top.
  const auto add = [&](const UnitSprite& figure) {
    scene.figures.insert(scene.figures.begin(), figure);
  };

  scene.figures = {{.position = kHere, .heading = {}, .radius = 0.02F, .color = kOrange}};
  CHECK(top_color() == kOrange);
  scene.missiles = {{.position = kHere, .heading = {}, .color = kBlack, .is_blast = true}};
  CHECK(top_color() != kOrange);
  UnitSprite ally{
      .position = kHere, .heading = {}, .radius = 0.02F, .color = kAlly, .team = Team::squad};
  add(ally);
  CHECK(top_color() == kAlly);
  ally.is_player = true;
  ally.color = kWhite;
  add(ally);
  CHECK(top_color() == kWhite);
  bool bar_seen = false;
  scene.figures.push_back(scene.figures.back());
  scene.figures.back().health = 0.9F;
  for (int pixels = 25; pixels < 40;
       ++pixels) {  // An enemy below, until its bar is over the player.
    scene.figures.back().position = kHere + Vec2{0, static_cast<float>(pixels) / 1000};
    const Color color = top_color();
    bar_seen |= color == team_color(Team::enemy);
  }
  CHECK(bar_seen);
}

TEST_CASE("A health bar is filled in proportion") {
  const auto filled = [](const std::string& health) {
    Studio studio(kStill + kDummy, {"groups.post.health=" + health});
    studio.shoot(0);
    return studio.count(team_color(Team::enemy));
  };
  const int full = filled("0.999");
  REQUIRE(full > 30);
  CHECK(filled("1") == 0);  // An enemy has none until it is hurt.
  CHECK(filled("0.5") == Approx(full / 2.0).margin(2));
  CHECK(filled("0.25") == Approx(full / 4.0).margin(2));
}

TEST_CASE("Sleepers are dimmed, and ambushers are fainter still") {
  const auto redness = [](const std::string& behavior) {
    Studio studio(kStill + kDummy,
                  {"groups.post.behavior=" + behavior, "groups.post.activation_radius=0.04"});
    studio.shoot(1);
    const Color color = studio.color_at({0.6F, 0.45F});
    return color.red - color.green;
  };
  CHECK(redness("hold") > redness("camp"));
  CHECK(redness("camp") > redness("ambush"));
}

TEST_CASE("Hits, heals, blasts and deaths throw particles, which fly and then are gone") {
  Studio studio(kStill + "tick_rate: 60");
  Snapshot scene = studio.shoot(0);
  const auto kind =
      GENERATE(Effect::Kind::damage, Effect::Kind::heal, Effect::Kind::blast, Effect::Kind::death);
  scene.effects = {{kind, {0.45F, 0.5F}, {0.5F, 0.5F}, 0.02F, kOrange, 10}};
  const auto farthest_particle = [&](double time) {
    scene.time = time;
    Image image(300, 300);
    Canvas canvas(image);
    draw_particles(canvas, scene);
    float farthest = 0;
    for_each_pixel({{0, 0}, {300, 300}}, 300, 300, [&](int x, int y, Point2 pixel) {
      if (image.at(x, y) != kBlack) farthest = std::max(farthest, distance(pixel, {150, 150}));
    });
    return farthest;
  };
  CHECK(farthest_particle(0.02) > 0);
  CHECK(farthest_particle(0.18) > farthest_particle(0.02));
  CHECK(farthest_particle(1) == 0);
}

TEST_CASE("A blow stays in sight for a moment, and the battle's end shows only once it has come") {
  Studio studio(kStill + kDummy, {"groups.post.at=[0.515, 0.5]",
                                  "roles.dummy={hp: 20, radius: 0.005, range: 0.001}"});
  const auto shows = [&](double time, Effect::Kind kind) {
    const std::vector<Effect>& effects = studio.shoot(time).effects;
    return std::ranges::find(effects, kind, &Effect::kind) != effects.end();
  };
  CHECK(shows(0.1, Effect::Kind::strike));
  CHECK(shows(0.1, Effect::Kind::death));
  CHECK_FALSE(shows(1, Effect::Kind::strike));
  CHECK_FALSE(studio.shoot(3.99).ending);
  CHECK(studio.shoot(4).ending);
  CHECK(studio.shoot(4.5).since_ending == 0.5);
}

}  // namespace
}  // namespace skerry
