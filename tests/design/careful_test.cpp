// What the careful pilot does of its own accord is worth doing.
#include "design/claims.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

TEST_CASE("The careful pilot's commands help against mages") {
  const std::string band = "groups.foes.units={enemy_mage: 4, enemy_melee: 3}";
  check_exceeds(sample_metric("margin", {band, "player.careful.commands=true"}),
                sample_metric("margin", {band}));
}

TEST_CASE("The careful pilot gains from each ability") {
  const Sample without =
      sample_metric("margin", {"player.ability=shield", "abilities.shield.absorb=0"});
  for (const std::string ability : {"dash", "shield", "burst"}) {
    INFO(ability);
    check_exceeds(sample_metric("margin", {"player.ability=" + ability}), without);
  }
}

TEST_CASE("The careful pilot does not rest for ever under fire that the healer makes good") {
  TestBattle battle(R"(
island: {shape: flat}
time_limit: 200
player: {at: [0.3, 0.5], careful: {rest_below: 1, rest_until: 1}}
squad: {healer: 1}
roles:
  sniper: {attack: shot, range: 0.5, damage: 4, cooldown: 2}
groups:
  tower: {at: [0.7, 0.5], spawn_radius: 0, behavior: hold, units: {sniper: 1}}
)");
  CHECK(battle.run_to_end().metric("enemies_alive") == 0);
}

TEST_CASE("The careful pilot does not wait for a member who is beside it") {
  // The member stays where it starts, 0.1 ahead. It is 0.06 from its slot once the player is at
  // x = 0.26, and by then the player is nearer to it than that.
  TestBattle battle(R"(
island: {shape: flat}
player: {at: [0.2, 0.5]}
squad: {melee: 1}
roles:
  melee: {offset: [0.1, 0.025], steering: {follow: 0, cohesion: 0, alignment: 0}}
groups:
  camp: {at: [0.9, 0.5], spawn_radius: 0, units: {enemy_melee: 1}}
)");
  CHECK(battle.run_seconds(3).unit(0).position.x > 0.34F);
}

}  // namespace
}  // namespace skerry
