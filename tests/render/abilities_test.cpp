#include "render/studio.hpp"

namespace skerry {
namespace {

const std::string kCoven = R"(player: none,
  roles: {witch: {extends: healer, radius: 0.015, vision: 0.2, range: 0.2, abilities: [hex, pool, halo, nova]},
          wolf: {damage: 0}, warlord: {damage: 0, radius: 0.015, tags: boss}},
  abilities: {hex: {cooldown: 9, apply: cursed},
              pool: {cooldown: 9, radius: 0.04, lasts: 3, every: 1, damage: 1, color: "#ff0000"},
              halo: {trigger: always, radius: 0.03, affects: allies, apply: blessed},
              nova: {cooldown: 9, first: 1, cast_time: 2, radius: 0.02, damage: 1}},
  statuses: {cursed: {duration: 2, color: "#ff00ff"}, blessed: {}},
  groups: {a: {team: squad, at: [0.45, 0.5], spawn_radius: 0, behavior: hold, units: {witch: 1}},
           b: {at: [0.55, 0.5], spawn_radius: 0, behavior: hold, units: {warlord: 1}},
           c: {at: [0.55, 0.6], spawn_radius: 0, behavior: hold, units: {wolf: 1}}})";

TEST_CASE("A status and an area on the ground show for as long as they last") {
  Studio studio(kCoven);
  constexpr Point2 kInPool{0.58F, 0.5F};
  studio.shoot(0.9);
  CHECK(studio.count(rgb(0xff00ff)) > 0);
  const Color tinted = studio.color_at(kInPool);
  studio.shoot(3.9);
  CHECK(studio.count(rgb(0xff00ff)) == 0);
  CHECK(tinted.red > studio.color_at(kInPool).red + 30);
}

TEST_CASE(
    "A cast shows its name and its area, a boss has a bar, and roles have different letters") {
  const Snapshot snapshot = Studio(kCoven).look(2);
  CHECK(snapshot.figures.at(0).casting == "nova");
  REQUIRE(snapshot.areas.size() == 3);
  CHECK(snapshot.areas[0].kind == AreaSprite::Kind::aura);
  CHECK(snapshot.areas[2].progress == Approx(0.5).margin(0.02));
  REQUIRE(snapshot.bosses.size() == 1);
  CHECK(snapshot.bosses[0].name == "warlord");
  CHECK(snapshot.bosses[0].note == "cursed");
  CHECK(snapshot.figures.at(1).letter + snapshot.figures.at(2).letter == "WL");
}

}  // namespace
}  // namespace skerry
