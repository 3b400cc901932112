// What a designer does not regard as design must not move the odds.
#include <fmt/format.h>

#include "core/random.hpp"
#include "experiment/results/summary.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

constexpr Point2 kMiddle{0.5F, 0.5F};

// Ways to write down one and the same fight.
struct Wording {
  Vec2 (*turn)(Vec2) = [](Vec2 offset) { return offset; };
  bool renames = false;
  float spawn_radius = 0;  ///< At 0, nothing is left to chance but the battle's handedness.
};

std::string random_fight(std::uint64_t seed, const Wording& wording) {
  Random random(seed, "fight");
  const auto pick = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[random.below(choices.size())];
  };
  const auto at = [&](Vec2 offset) {
    const Point2 point = kMiddle + wording.turn(offset);
    return fmt::format("[{}, {}]", point.x, point.y);
  };
  const Vec2 way = normalized(random.in_disc());
  std::string yaml = "island: {shape: flat, cells: 256}\ntime_limit: 60\n";
  yaml += "combat: {damage_spread: 0}\n";
  yaml += fmt::format("formation: {}\n", pick({"ring", "line", "wedge", "column"}));
  yaml += fmt::format("player: {{at: {}, ability: {}}}\n", at(way * -0.1F),
                      pick({"dash", "shield", "burst"}));

  // The new names reverse the order of the alphabet.
  std::string roles = "roles:\n";
  std::string squad = "squad:\n";
  char initial = 'z';
  for (const std::string role : {"archer", "healer", "mage", "melee"}) {
    const std::string name = wording.renames ? initial-- + role : role;
    if (wording.renames) roles += fmt::format("  {}: {{extends: {}}}\n", name, role);
    squad += fmt::format("  {}: {}\n", name, 1 + random.below(4) / 3);
  }
  yaml += squad + (wording.renames ? roles : "") + "groups:\n";
  const std::size_t enemies = 13 + random.below(6);
  for (std::size_t i = 0; i < enemies; ++i) {
    const char* role = pick({"enemy_melee", "enemy_melee", "enemy_ranged"});
    yaml +=
        fmt::format("  g{:02}: {{at: {}, spawn_radius: {}, behavior: charge, units: {{{}: 1}}}}\n",
                    i, at(way * 0.1F + random.in_disc() * 0.05F), wording.spawn_radius, role);
  }
  return yaml;
}

std::string with_lengths_doubled(const std::string& yaml) {
  Json values = Json::parse(scenario_as_json(scenario_from(yaml))).flatten();
  Json doubled = Json::parse(scenario_as_json(scenario_from(yaml)));
  for (const auto& [path, value] : values.items()) {
    const bool is_factor = path.starts_with("/terrain") || path.find("/enrage/") != path.npos;
    const bool is_length =
        std::ranges::any_of(std::array{"speed", "radius", "vision", "range", "distance", "leash",
                                       "wait_beyond", "/at/0", "/at/1", "/island/size"},
                            [&](const char* ending) { return path.ends_with(ending); });
    if (is_length && !is_factor && value.is_number()) {
      doubled[Json::json_pointer(path)] = 2 * value.get<double>();
    }
  }
  return doubled.dump();
}

// The first seed that gives this handedness.
std::vector<std::string> seed_for(float handedness) {
  for (int seed = 1;; ++seed) {
    std::vector<std::string> sets{fmt::format("seed={}", seed)};
    if (TestBattle("island: {shape: flat, cells: 64}\nobjective: survive", sets)
            .world()
            .handedness == handedness) {
      return sets;
    }
  }
}

// The farthest that any unit of one battle is from a unit as healthy in the other.
float mismatch(const World& plain, const World& other, const Wording& wording) {
  float worst = 0;
  for (const Unit& unit : plain.units) {
    float least = kInfinity;
    for (const Unit& twin : other.units) {
      if (twin.team != unit.team || twin.hp != unit.hp) continue;
      least =
          std::min(least, distance(twin.position, kMiddle + wording.turn(unit.position - kMiddle)));
    }
    worst = std::max(worst, least);
  }
  return worst;
}

// Rounding differs, and a fight magnifies that. So every battle must start alike, and nearly every
// one must end alike.
void check_same_battles(const Wording& wording, float handedness) {
  constexpr int kFights = 60;
  const std::vector<std::string> plain_seed = seed_for(1);
  const std::vector<std::string> other_seed = seed_for(handedness);
  int wins = 0;
  int same_outcomes = 0;
  for (std::uint64_t seed = 1; seed <= kFights; ++seed) {
    CAPTURE(seed);
    TestBattle plain(random_fight(seed, {}), plain_seed);
    TestBattle other(random_fight(seed, wording), other_seed);
    CHECK(mismatch(plain.run_seconds(0.2).world(), other.run_seconds(0.2).world(), wording) <
          5e-4F);
    const Outcome outcome = plain.run_to_end().world().ending->outcome;
    wins += outcome == Outcome::win ? 1 : 0;
    same_outcomes += outcome == other.run_to_end().world().ending->outcome ? 1 : 0;
  }
  REQUIRE(std::min(wins, kFights - wins) >= kFights / 5);  // Or the fights would prove little.
  CHECK(same_outcomes >= kFights * 8 / 10);
}

}  // namespace

TEST_CASE("The names of roles change no battle") { check_same_battles({.renames = true}, 1); }

TEST_CASE("A quarter turn changes no battle") {
  check_same_battles({.turn = [](Vec2 offset) { return Vec2{-offset.y, offset.x}; }}, 1);
}

TEST_CASE("A mirror changes no battle, but for its handedness, which is an even chance") {
  check_same_battles({.turn = [](Vec2 offset) { return Vec2{-offset.x, offset.y}; }}, -1);

  const PreparedScenario prepared(scenario_from(random_fight(1, {})));
  Battle battle(prepared);
  float sum = 0;
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    battle.start(seed);
    sum += battle.world().handedness;
  }
  CHECK(std::abs(sum) < 60);  // Three standard deviations.
}

TEST_CASE("Doubling every length and speed changes no battle") {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    const std::string yaml = random_fight(seed, {.spawn_radius = 0.02F});
    TestBattle plain(yaml);
    TestBattle doubled(with_lengths_doubled(yaml));
    // Doubling a float rounds nothing.
    REQUIRE(plain.run_to_end().world().tick == doubled.run_to_end().world().tick);
    CHECK(plain.metric("margin") == doubled.metric("margin"));
    CHECK(2 * plain.unit(0).position.x == doubled.unit(0).position.x);
  }
}

TEST_CASE("From 20 to 120 ticks a second, the win rate moves by under 3 points") {
  constexpr std::uint64_t kFights = 40;
  constexpr std::uint64_t kRuns = 50;
  std::vector<double> win_rates;
  for (const char* rate : {"tick_rate=20", "tick_rate=60", "tick_rate=120"}) {
    std::uint64_t wins = 0;
    for (std::uint64_t seed = 1; seed <= kFights; ++seed) {
      const PreparedScenario prepared(
          scenario_from(random_fight(seed, {.spawn_radius = 0.02F}), {rate}));
      wins += summarize_batch(prepared, Seeds(1, kRuns), 1).count(Outcome::win);
    }
    win_rates.push_back(static_cast<double>(wins) / (kFights * kRuns));
  }
  CAPTURE(win_rates);
  CHECK(std::ranges::max(win_rates) - std::ranges::min(win_rates) < 0.03);
}

}  // namespace skerry
