#include "support/stage.hpp"

#include <fmt/format.h>

namespace skerry {
namespace {

constexpr std::string_view kStage = R"(
island: {shape: flat, cells: 1024}
objective: survive
roles:
  dummy: {attack: strike, hp: 1000, damage: 0, range: 0, vision: 0, speed: 0, retreat_below: 0}
  boid:
    attack: strike
    hp: 100
    damage: 0
    speed: 0.06
    agility: 10000
    reaction: 0
    steering: {separation: 0, alignment: 0, cohesion: 0, follow: 0, attack: 0, avoid_enemies: 0,
               retreat: 0, avoid_water: 0}
)";

std::string stage_yaml(const std::vector<Piece>& pieces) {
  std::string yaml(kStage);
  if (!pieces.empty()) yaml += "groups:\n";
  char name = 'a';
  for (const Piece& piece : pieces) {
    yaml += fmt::format(
        "  {}: {{team: {}, at: [{}, {}], spawn_radius: 0, behavior: {}, health: {}, "
        "units: {{{}: {}}}}}\n",
        name++, name_of(piece.team), piece.x, piece.y, piece.behavior, piece.health, piece.role,
        piece.count);
  }
  return yaml;
}

}  // namespace

Piece Piece::as(const std::string& new_behavior) const {
  return {team, role, x, y, new_behavior, health, count};
}
Piece Piece::at_health(double share) const { return {team, role, x, y, behavior, share, count}; }
Piece Piece::times(int new_count) const { return {team, role, x, y, behavior, health, new_count}; }

Piece ours(const std::string& role, double x, double y) { return {Team::squad, role, x, y}; }
Piece theirs(const std::string& role, double x, double y) { return {Team::enemy, role, x, y}; }

Sets operator+(Sets sets, const Sets& more) {
  sets.insert(sets.end(), more.begin(), more.end());
  return sets;
}

TestBattle stage(const std::vector<Piece>& pieces, const Sets& sets) {
  return TestBattle(stage_yaml(pieces) + "player: none\n", sets);
}

TestBattle stage_with_player(const std::vector<Piece>& pieces, const Sets& sets) {
  return TestBattle(stage_yaml(pieces) + "player: {at: [0.5, 0.5], pilot: script}\nsquad: {}\n",
                    sets);
}

std::string script(const std::string& steps) { return "player.script=[" + steps + "]"; }
std::string paint(const std::string& edits) { return "island.paint=[" + edits + "]"; }
std::string paint_all(const std::string& ground) {
  return paint("{rect: [0, 0, 1, 1], " + ground + "}");
}

bool run_until(TestBattle& battle, double most_seconds, const std::function<bool()>& condition) {
  const World& world = battle.world();
  const Tick last = world.tick + ticks_covering(seconds(most_seconds), world.settings().tick_rate);
  while (!condition()) {
    if (world.tick >= last || world.ending) return false;
    battle.run_ticks(1);
  }
  return true;
}

Ticks ticks_of(const TestBattle& battle, EventType type, UnitId unit) {
  Ticks ticks;
  for (const auto& event : battle.events(type)) {
    if (unit == kNone || event.unit == unit) ticks.push_back(event.tick);
  }
  return ticks;
}

Words names_in(const TestBattle& battle, EventType type, UnitId unit) {
  Words names;
  for (const auto& event : battle.events(type)) {
    if (unit == kNone || event.unit == unit) names.emplace_back(event.name);
  }
  return names;
}

UnitId first_target(const TestBattle& battle, UnitId attacker) {
  for (const auto& event : battle.events(EventType::attack)) {
    if (event.unit == attacker) return event.target;
  }
  return kNone;
}

std::string state_of(const TestBattle& battle, UnitId id) {
  return std::string(name_of(battle.unit(id).state));
}

double hp_lost(const TestBattle& battle, UnitId id) { return battle.totals(id).damage_taken; }

float gap_between(const TestBattle& battle, UnitId one, UnitId other) {
  return gap_to(battle, one, battle.unit(other).position);
}

float gap_to(const TestBattle& battle, UnitId id, Point2 point) {
  return distance(battle.unit(id).position, point);
}

bool stands_in_water(const TestBattle& battle, UnitId id) {
  const Island& island = *battle.world().island;
  return island.cells[island.locate(battle.unit(id).position).cell].water;
}

std::string ending_of(const TestBattle& battle) {
  const std::optional<Ending>& ending = battle.world().ending;
  if (!ending) return "going on";
  return fmt::format("{}: {}", name_of(ending->outcome), name_of(ending->reason));
}

}  // namespace skerry
