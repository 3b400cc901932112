// What must hold in every battle of every valid scenario.
#include <fmt/format.h>

#include "core/random.hpp"
#include "scenario/dump.hpp"
#include "scenario/load.hpp"
#include "sim/ability_maker.hpp"
#include "sim/crowd/kernels.hpp"
#include "support/catch.hpp"
#include "support/invariants.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

// The seed picks the scenario; `order` only shuffles the keys of its maps.
class ScenarioMaker {
 public:
  ScenarioMaker(std::uint64_t seed, std::uint64_t order, bool changes_hp = false)
      : random_(seed, "scenario"), order_(order, "order"), changes_hp_(changes_hp) {}

  // Braces evaluate from left to right on every compiler, so the draws do too.
  std::string make() {
    return map({
        "seed: " + whole(0, 1'000'000),
        "tick_rate: " + pick({"1", "10", "30", "60"}),
        "time_limit: " + whole(5, 40),
        "objective: " + pick({"clear", "clear", "survive", "capture"}),
        "defeat: " + pick({"player", "wipe"}),
        "formation: " + pick({"ring", "line", "wedge", "column"}),
        "command: " + pick({"normal", "aggressive", "defensive", "hold", "spread", "focus"}),
        "island: " + map({"shape: " + pick({"round", "square", "archipelago", "flat"}),
                          "cells: " + pick({"64", "400", "1024"}),
                          "paint: [{circle: [0.45, 0.45, 0.06], water: true}]"}),
        "terrain: " + map({"rivers_block_sight: " + pick({"true", "false"})}),
        "combat: " + map({"damage_spread: " + pick({"0", "0.3", "1"})}),
        "camps: " + map({"count: " + whole(0, 6), "mix: " + head_count(3)}),
        "player: " +
            map({"pilot: " + pick({"careful", "reckless", "script", "novice", "expert"}),
                 "expert: {effort: 1, horizon: 0.5}",
                 "ability: " + pick({"dash", "shield", "burst"}), "at: " + position(),
                 ("script: [{time: 0, keys: sd}, {time: 1, command: odd}, "
                  "{time: 2, ability: true, move_to: [0, 0]}, {time: 4, command: normal}]")}),
        "squad: " + head_count(3),
        "roles: " +
            map({"odd: " + odd_role(), "archer: " + map({"speed: " + pick({"0", "0.065", "2"})})}),
        "perks: " + map({"rally: " + pick({"true", "false"}),
                         "piercing: " + pick({"true", "false"}), "early: {set: " + changes() + "}",
                         "late: {active: false, set: " + changes() + "}"}),
        "commands: " + map({"odd: " + changes()}),
        "groups: " + map({"a: " + group("enemy", 4), "b: " + group("enemy", 30),
                          "c: " + group("squad", 30)}),
        "zones: " + map({"y: {in: forest}", "z: " + map({"at: " + position()})}),
        "triggers: " + map({"wave: " + map({"when: {time: 3}", "spawn: " + group("enemy", 3)}),
                            "help: {when: {defeated: a}, recruit: odd, perk: wide_blast}",
                            "turn: {when: {time: " + pick({"0.5", "2.5"}) + "}, perk: late}"}),
    });
  }

 private:
  std::string pick(std::initializer_list<const char*> choices) {
    return choices.begin()[random_.below(choices.size())];
  }
  std::string whole(std::size_t low, std::size_t high) {
    return std::to_string(low + random_.below(high - low + 1));
  }
  std::string position() {
    const Vec2 offset = random_.in_disc() * 0.2F;
    return fmt::format("[{}, {}]", 0.5F + offset.x, 0.5F + offset.y);
  }

  std::string map(std::vector<std::string> entries) {
    order_.shuffle<std::string>(entries);
    std::string text;
    for (const std::string& entry : entries) text += (text.empty() ? "" : ", ") + entry;
    return '{' + text + '}';
  }

  std::string head_count(std::size_t most) {
    const auto count = [&](const std::string& role) { return role + ": " + whole(1, most); };
    return map({count(pick({"melee", "enemy_melee", "enemy_heavy", "mountain_boss", "skeleton"})),
                count(pick({"archer", "enemy_ranged", "mage", "enemy_mage"})),
                count(pick({"healer", "necromancer", "odd"}))});
  }

  std::string odd_role() {
    return map({"attack: " + pick({"strike", "shot", "blast", "heal", "slam"}),
                "targeting: " + pick({"nearest", "weakest", "clump"}),
                "hp: " + pick({"0.1", "33.3", "500"}), "heal: 7.7",
                "speed: " + pick({"0", "0.05", "1"}), "radius: " + pick({"0", "0.005", "0.03"}),
                "vision: " + pick({"0", "0.08", "5"}), "range: " + pick({"0", "0.05", "0.3"}),
                "cooldown: " + pick({"0", "0.7"}), "cast_time: " + pick({"0", "0.3"}),
                "reaction: " + pick({"0", "0.1", "0.7"}), "arc: " + pick({"true", "false"}),
                "pierce: " + whole(0, 3), "armor: " + whole(0, 20),
                "separation_radius: " + pick({"0", "0.02"}), "raises: " + pick({"none", "odd"}),
                "retreat_outnumbered: " + pick({"none", "2"})});
  }

  // Of the fields on which some cache depends.
  std::string changes() {
    const auto change = [&](const std::string& field) {
      return field + ": " + pick({"0", "'*0.5'", "'*1'", "'*3'", "'+0.01'"});
    };
    return map({change("speed"), change("radius"), change("vision"), change("range"),
                change("separation_radius"), change("reaction"), change("cooldown"),
                change("rally_cohesion"), change("enrage.below"), change("steering.separation"),
                "hp: " + (changes_hp_ ? pick({"'*0.5'", "'*2'"}) : "'*1'"),
                "agility: " + pick({"'*0.1'", "'*5'"}),
                "attack: " + pick({"strike", "shot", "blast", "heal", "slam"})});
  }

  std::string group(const std::string& team, std::size_t most) {
    return map({"team: " + team, "units: " + head_count(most),
                random_.below(4) == 0 ? "in: " + pick({"swamp", "mountain", "plain"})
                                      : "at: " + position(),
                "behavior: " + pick({"camp", "ambush", "patrol", "territory", "charge", "hold"}),
                "tactic: " + pick({"swarm", "leader"}),
                "spawn_radius: " + pick({"0", "0.04", "0.3"})});
  }

  Random random_;
  Random order_;
  bool changes_hp_;  ///< Then hit points come and go outside the books.
};

std::uint64_t final_hash(const std::string& yaml, bool keep_events = false) {
  const PreparedScenario prepared(scenario_from(yaml));
  Battle battle(prepared, keep_events);
  battle.start(prepared.scenario().seed);
  battle.finish();
  return hash_state(battle.world());
}

// Plays a battle, with a random command now and then, and gives the first cache that is wrong.
std::string first_stale_cache(const PreparedScenario& prepared, Tick most_ticks) {
  Battle battle(prepared);
  battle.start(prepared.scenario().seed);
  World world = battle.world();
  Pilot pilot;
  pilot.start(world);
  Random random(world.seed, "commands");
  std::string fault = validate(world);
  while (fault.empty() && !world.ending && world.tick < most_ticks) {
    PlayerInput input = pilot.decide(world);
    if (random.below(50) == 0) {
      input.command = static_cast<CommandId>(random.below(world.rules->commands.size()));
    }
    step(world, input);
    fault = validate(world);
  }
  return fault;
}

// Follows the events alone, to know when each status that was applied must be over.
class StatusClock {
 public:
  std::string fault_after_tick(const World& world) {
    for (const Event& event : world.events) {
      if (event.type == EventType::status) {
        given_in_[{event.target, std::string(event.name)}] = world.tick;
      }
    }
    for (const ActiveStatus& active : world.statuses.rows) {
      const StatusEntry& entry = world.rules->statuses[active.status];
      if (active.stacks > 0 && !world.units[active.unit].alive()) {
        return entry.name + " outlives its bearer";
      }
      if (active.stacks > entry.status.stacks) return entry.name + " has too many stacks";
      if (active.grant(GrantKind::applied).stacks == 0 || !entry.status.duration) continue;
      const Tick lasts = ticks_covering(*entry.status.duration, world.settings().tick_rate);
      if (world.tick >= given_in_.at({active.unit, entry.name}) + lasts) {
        return entry.name + " outlives its time";
      }
    }
    return {};
  }

 private:
  std::map<std::pair<UnitId, std::string>, Tick> given_in_;
};

Scenario with_abilities(std::uint64_t seed, bool changes_hp = false) {
  return scenario_from(ScenarioMaker(seed, 0, changes_hp).make(),
                       AbilityMaker(seed, changes_hp).make());
}

}  // namespace

TEST_CASE("with random abilities, hit points are accounted for and no status outlives its time") {
  int statuses_given = 0;
  for (std::uint64_t seed = 1; seed <= 120; ++seed) {
    CAPTURE(seed, AbilityMaker(seed).make());
    const PreparedScenario prepared(with_abilities(seed));
    Battle battle(prepared, true);
    battle.start(prepared.scenario().seed);
    StatusClock clock;
    std::string fault;
    while (fault.empty() && !battle.is_over() && battle.world().tick < 400) {
      battle.step();
      fault = fault_in_units(battle.world()) + clock.fault_after_tick(battle.world());
    }
    REQUIRE_THAT(fault + fault_in_books(battle.world()), Catch::Matchers::Equals(""));
    statuses_given += battle.world().statuses_given;
  }
  CHECK(statuses_given > 1000);
}

TEST_CASE("with random abilities, every cache stays true") {
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    CAPTURE(seed, AbilityMaker(seed, true).make());
    CHECK_THAT(first_stale_cache(PreparedScenario(with_abilities(seed, true)), 200),
               Catch::Matchers::Equals(""));
  }
}

TEST_CASE(
    "with random abilities, a fork, a dump, the events and the vector width change no battle") {
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    CAPTURE(seed, AbilityMaker(seed, true).make());
    const PreparedScenario prepared(with_abilities(seed, true));
    Battle original(prepared);
    original.start(prepared.scenario().seed);
    while (!original.is_over() && original.world().tick < 40) original.step();
    Battle fork = original;
    original.finish();
    fork.finish();
    const std::uint64_t hash = hash_state(original.world());
    REQUIRE(hash_state(fork.world()) == hash);
    force_vector_target(vector_targets().back());
    const std::uint64_t of_dump = final_hash(scenario_as_yaml(prepared.scenario()), true);
    force_vector_target("");
    REQUIRE(of_dump == hash);
  }
}

TEST_CASE("in random scenarios, everyone stays on land, the books balance and the battle ends") {
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const std::string yaml = ScenarioMaker(seed, 0).make();
    CAPTURE(seed, yaml);
    const PreparedScenario prepared(scenario_from(yaml));
    Battle battle(prepared);
    battle.start(prepared.scenario().seed);
    std::string fault;
    while (fault.empty() && !battle.is_over() && battle.world().tick < prepared.rules().last_tick) {
      battle.step();
      fault = fault_in_units(battle.world());
    }
    REQUIRE_THAT(fault + fault_in_books(battle.world()), Catch::Matchers::Equals(""));
    REQUIRE(battle.is_over());
  }
}

TEST_CASE("the order of keys, a dump, the events and the vector width change no battle") {
  for (std::uint64_t seed = 1; seed <= 25; ++seed) {
    const std::string yaml = ScenarioMaker(seed, 0).make();
    CAPTURE(seed, yaml);
    const std::uint64_t hash = final_hash(yaml);
    const std::string shuffled = ScenarioMaker(seed, 1).make();
    REQUIRE(shuffled != yaml);
    REQUIRE(final_hash(shuffled) == hash);
    REQUIRE(final_hash(scenario_as_yaml(scenario_from(yaml))) == hash);
    REQUIRE(final_hash(yaml, true) == hash);
    for (const std::string& target : vector_targets()) {
      CAPTURE(target);
      force_vector_target(target);
      const std::uint64_t at_this_width = final_hash(yaml);
      force_vector_target("");
      REQUIRE(at_this_width == hash);
    }
  }
}

TEST_CASE("every cache stays true through random perks, commands and triggers") {
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    const std::string yaml = ScenarioMaker(seed, 0, true).make();
    CAPTURE(seed, yaml);
    CHECK_THAT(first_stale_cache(PreparedScenario(scenario_from(yaml)), 240),
               Catch::Matchers::Equals(""));
  }
  for (const auto& file : std::filesystem::directory_iterator(source_path("configs"))) {
    if (file.path().extension() != ".yaml") continue;
    CAPTURE(file.path());
    CHECK_THAT(first_stale_cache(PreparedScenario(load_scenario({file.path(), {}, {}})), 1500),
               Catch::Matchers::Equals(""));
  }
  const std::string crowded = "{squad: {archer: 60, healer: 20, melee: 30}}";
  CHECK_THAT(first_stale_cache(PreparedScenario(scenario_from(crowded)), 600),
             Catch::Matchers::Equals(""));
}

TEST_CASE("`validate` finds a change that went round the entry points") {
  TestBattle battle("{}");
  World world = battle.run_ticks(5).world();
  REQUIRE_THAT(validate(world), Catch::Matchers::Equals(""));
  world.units.writable()[1].position.x += 0.001F;
  CHECK_THAT(validate(world), has_text("unit 1"));
}

TEST_CASE("copying a world forks the battle") {
  TestBattle original("player: {pilot: script}",
                      {"camps.activation_radius=0.1",
                       "groups.g={in: plain, behavior: charge, units: {enemy_ranged: 4}}"});
  World fork = original.run_seconds(2).world();
  for (int tick = 0; tick < 600 && !fork.ending; ++tick) step(fork, {});
  CHECK(hash_state(fork) != hash_state(original.world()));
  CHECK(hash_state(fork) == hash_state(original.run_ticks(600).world()));
}

}  // namespace skerry
