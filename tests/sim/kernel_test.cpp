#include "core/random.hpp"
#include "sim/kernels.hpp"
#include "support/catch.hpp"

namespace skerry {
namespace {

// Two teams on a coarse lattice, so that ties and units on one point are common.
std::vector<Unit> scattered_units(Random& random, int count, float gap_between_teams) {
  std::vector<Unit> units(static_cast<std::size_t>(count));
  for (Unit& unit : units) {
    unit.team = random.below(2) == 0 ? Team::squad : Team::enemy;
    const auto coordinate = [&] { return static_cast<float>(random.below(96)) / 128; };
    unit.position.x = coordinate() + (unit.team == Team::enemy ? gap_between_teams : 0);
    unit.position.y = coordinate();
    unit.velocity = random.in_disc() * 0.05F;
    unit.footing.vision = random.below(20) == 0 ? 3 : random.between(0, 0.15F);
    unit.radius = random.between(0.002F, 0.012F);
    unit.duty = random.below(2) == 0 ? Duty::charge : Duty::hold;
  }
  return units;
}

PerTeam<Crowd> run_kernels(const std::vector<Unit>& units, bool use_grid) {
  PerTeam<Crowd> crowds;
  for (const Team team : kTeams) {
    std::vector<UnitId> members;
    for (UnitId id = 0; id < units.size(); ++id) {
      if (units[id].team == team) members.push_back(id);
    }
    Crowd& crowd = crowds[team];
    arrange(crowd, units, members, use_grid);
    for (std::uint32_t place = 0; place < crowd.size; ++place) {
      const Unit& unit = units[crowd.unit_at(place)];
      crowd.position.set(place, unit.position - Point2{});
      crowd.velocity.set(place, unit.velocity);
      crowd.speed[place] = 0.05F;
      crowd.radius[place] = unit.radius;
      crowd.vision[place] = unit.footing.vision;
      crowd.separation_radius[place] = 0.02F;
      crowd.seeks[place] = unit.duty == Duty::charge ? 1 : 0;
      crowd.largest_radius = std::max(crowd.largest_radius, unit.radius);
    }
  }
  for (const Team team : kTeams) sense_and_flock(crowds[team], crowds[opponent_of(team)]);
  for (const Team team : kTeams) find_pushes(crowds[team], crowds[opponent_of(team)], 0);
  return crowds;
}

struct Sensed {
  int nearest = -1;
  float allies = 0;
  float opponents = 0;
  Vec2 cohesion;
  Vec2 separation;
  Vec2 push;
  bool shares_point = false;
};

// The rules, written as plainly as they can be.
Sensed sense_plainly(const std::vector<Unit>& units, const Unit& unit) {
  Sensed sensed;
  float least = kInfinity;
  for (const Unit& other : units) {
    if (&other == &unit) continue;
    const Vec2 offset = other.position - unit.position;
    const bool seen = length_squared(offset) <= square(unit.footing.vision);
    sensed.shares_point |= offset == Vec2{};
    sensed.push +=
        normalized(-offset) * (std::max(unit.radius + other.radius - length(offset), 0.0F) / 2);
    if (other.team == unit.team) {
      sensed.allies += seen ? 1 : 0;
      sensed.cohesion += seen ? offset : Vec2{};
      sensed.separation += normalized(-offset) * std::max(1 - length(offset) / 0.02F, 0.0F);
    } else if (seen || unit.duty == Duty::charge) {
      sensed.opponents += seen ? 1 : 0;
      if (length_squared(offset) < least) sensed.nearest = static_cast<int>(&other - units.data());
      least = std::min(least, length_squared(offset));
    }
  }
  if (sensed.allies > 0)
    sensed.cohesion = sensed.cohesion * (1 / (sensed.allies * unit.footing.vision));
  sensed.separation = capped(sensed.separation);
  return sensed;
}

}  // namespace

TEST_CASE(
    "the grid and all pairs find the neighbours and targets that the rules do, at every width") {
  const bool use_grid = GENERATE(false, true);
  const int count = GENERATE(7, 40, 900);
  const float gap_between_teams = GENERATE(0.0F, 2.0F);
  Random random(1, "test", count);
  const std::vector<Unit> units = scattered_units(random, count, gap_between_teams);
  std::vector<Sensed> expected;
  expected.reserve(units.size());
  for (const Unit& unit : units) expected.push_back(sense_plainly(units, unit));

  for (const std::string& target : vector_targets()) {
    force_vector_target(target);
    const PerTeam<Crowd> crowds = run_kernels(units, use_grid);
    force_vector_target("");
    for (const Crowd& crowd : crowds.values) {
      for (std::uint32_t place = 0; place < crowd.size; ++place) {
        const Sensed& plain = expected[crowd.unit_at(place)];
        CAPTURE(target, use_grid, count, crowd.unit_at(place));
        REQUIRE(crowd.nearest[place] == plain.nearest);
        REQUIRE(crowd.allies[place] == plain.allies);
        REQUIRE(crowd.opponents[place] == plain.opponents);
        REQUIRE(length(crowd.cohesion[place] - plain.cohesion) < 1e-4F);
        REQUIRE(length(crowd.separation[place] - plain.separation) < 1e-4F);
        if (!plain.shares_point) REQUIRE(length(crowd.push[place] - plain.push) < 1e-6F);
      }
    }
  }
}

}  // namespace skerry
