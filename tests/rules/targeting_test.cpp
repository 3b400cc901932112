// Whom a unit goes for, and when it turns to another.
#include "support/stage.hpp"

namespace skerry {
namespace {

const Piece kHound = theirs("enemy_melee", 0.47).as("charge");
const Sets kRunner{"roles.player.damage=0", script("{time: 0, keys: d}")};

TEST_CASE("one who cannot catch its target turns to one that it can") {
  auto battle = stage_with_player({kHound, ours("dummy", 0.47, 0.62)}, kRunner);
  CHECK(battle.run_seconds(0.5).unit(1).target == 2);
  CHECK(battle.unit(1).gave_up_on == 0);
}

TEST_CASE("one with a target at hand does not cross the map for whoever hit its group") {
  // The player outruns unit 1, and unit 2 is 0.45 away.
  TestBattle battle(R"(
island: {shape: flat, cells: 1024}
objective: survive
player: {at: [0.5, 0.5], pilot: script, script: [{time: 0, keys: d}]}
squad: {}
roles:
  player: {damage: 0}
  gun: {attack: strike, range: 0.1}
groups:
  a: {at: [0.47, 0.5], spawn_radius: 0, behavior: charge, units: {enemy_melee: 1}}
  gun: {team: squad, at: [0.47, 0.95], spawn_radius: 0, behavior: hold, units: {gun: 1}}
)");
  World world = battle.run_ticks(1).world();
  world.groups[0].alert.provoker = 2;
  world.groups[0].alert.until = 1000;
  for (int tick = 0; tick < 30; ++tick) step(world, {.move = {1, 0}});
  CHECK(world.units[1].target == 0);
}

}  // namespace
}  // namespace skerry
