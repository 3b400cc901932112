// Each perk and each command changes what it says it does, in a real fight.
#include "design/claims.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

auto damage_per_attack(Attack kind) {
  return [kind](const World& world) {
    double damage = 0;
    int attacks = 0;
    for (UnitId id = 0; id < world.units.size(); ++id) {
      const Unit& unit = world.units[id];
      if (unit.team != Team::squad || world.role_of(unit).attack != kind) continue;
      damage += world.totals[id].damage_dealt;
      attacks += world.totals[id].by_attack.uses;
    }
    return damage / std::max(attacks, 1);
  };
}

// The mean distance to the members of the squad, itself included.
double looseness(const World& world, const Unit& member) {
  double sum = 0;
  for (const UnitId id : world.squad.members) {
    sum += distance(member.position, world.units[id].position);
  }
  return sum / static_cast<double>(world.squad.members.size());
}

double distance_from_player(const World& world, const Unit& member) {
  return distance(member.position, world.units[world.squad.player].position);
}

double distance_from_start(const World& /*world*/, const Unit& member) {
  return distance(member.position, kPlayerStart);
}

double sees_an_enemy(const World& /*world*/, const Unit& member) {
  return member.nearest != kNone ? 1 : 0;
}

double is_retreating(const World& /*world*/, const Unit& member) {
  return member.state == State::retreat ? 1 : 0;
}

double shares_players_target(const World& world, const Unit& member) {
  return member.target != kNone && member.target == world.units[world.squad.player].target ? 1 : 0;
}

TEST_CASE("With piercing, an arrow does more damage") {
  const auto per_arrow = damage_per_attack(Attack::shot);
  check_exceeds(sample_at_end(per_arrow, {"perks.piercing=true"}), sample_at_end(per_arrow, {}));
}

TEST_CASE("With wide_blast, a blast does more damage") {
  const auto per_blast = damage_per_attack(Attack::blast);
  check_exceeds(sample_at_end(per_blast, {"perks.wide_blast=true"}), sample_at_end(per_blast, {}));
}

TEST_CASE("With rally, the squad keeps closer together") {
  check_exceeds(sample_members(looseness, {}), sample_members(looseness, {"perks.rally=true"}));
}

TEST_CASE("An aggressive squad") {
  const Variant aggressive = {"command=aggressive"};
  SECTION("has an enemy in sight for more of the fight") {
    check_exceeds(sample_members(sees_an_enemy, aggressive), sample_members(sees_an_enemy, {}));
  }
  SECTION("retreats less") {
    check_exceeds(sample_members(is_retreating, {}), sample_members(is_retreating, aggressive));
  }
}

TEST_CASE("A defensive squad") {
  SECTION("keeps closer to the player") {
    // A light fight, since those who retreat from a hard one run far from the player.
    const std::string band = "groups.foes.units={enemy_melee: 4, enemy_ranged: 2}";
    check_exceeds(sample_members(distance_from_player, {band}),
                  sample_members(distance_from_player, {band, "command=defensive"}));
  }
  SECTION("retreats more") {
    check_exceeds(sample_members(is_retreating, {"command=defensive"}),
                  sample_members(is_retreating, {}));
  }
}

TEST_CASE("A squad that holds keeps closer to where it stood") {
  check_exceeds(sample_members(distance_from_start, {}),
                sample_members(distance_from_start, {"command=hold"}));
}

TEST_CASE("A spread squad keeps farther apart") {
  check_exceeds(sample_members(looseness, {"command=spread"}), sample_members(looseness, {}));
}

TEST_CASE("A focused squad goes for the player's target more") {
  check_exceeds(sample_members(shares_players_target, {"command=focus"}),
                sample_members(shares_players_target, {}));
}

}  // namespace
}  // namespace skerry
