// A playtest, without its window.
#include "play/playtest.hpp"

#include <thread>

#include "core/numbers.hpp"
#include "experiment/runner/batch.hpp"
#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// The player walks 0.1 a second. The foe sleeps far away.
constexpr std::string_view kField = R"(
island: {shape: flat, cells: 256}
time_limit: 20
player: {at: [0.3, 0.5]}
squad: {archer: 1}
roles:
  player: {speed: 0.1}
  knight: {extends: melee}
  page: {extends: knight}
groups:
  foe: {at: [0.9, 0.9], units: {enemy_melee: 1}}
)";

class Desk : public Sandbox {
 public:
  explicit Desk(std::string_view yaml = kField) {
    write("game.yaml", yaml);
    playtest_.emplace(ScenarioSource{path("game.yaml"), {}, {}}, 1);
  }

  Playtest* operator->() { return &*playtest_; }
  const World& world() const { return playtest_->battle().world(); }
  float player_x() const { return world().units[world().squad.player].position.x; }

  void play(Tick ticks, Vec2 keys = {}) {
    playtest_->is_paused = false;
    playtest_->hold_keys(keys);
    for (Tick tick = 0; tick < ticks; ++tick) playtest_->step();
  }

  /// Long enough for a change to a file to be seen.
  void edit(const std::string& name, std::string_view text) {
    const auto before = std::filesystem::last_write_time(path(name));
    write(name, text);
    std::filesystem::last_write_time(path(name), before + std::chrono::seconds(1));
    for (int look = 0; look < 3; ++look) playtest_->pass(1);
  }

  void record() const {
    std::string bytes;
    playtest_->last_played().record([&](std::string_view part) { bytes += part; });
    write("game.replay", bytes);
  }

 private:
  std::optional<Playtest> playtest_;
};

const Knob& knob_at(const std::vector<Knob>& knobs, const std::string& path) {
  const auto knob = std::ranges::find(knobs, path, &Knob::path);
  REQUIRE(knob != knobs.end());
  return *knob;
}

TEST_CASE("the game keeps its own rate, whatever the display's") {
  const int frames_a_second = GENERATE(24, 60, 144);
  Desk desk;
  desk->is_paused = false;
  desk->speed = 2;
  desk->hold_keys({1, 0});
  for (int frame = 0; frame < frames_a_second; ++frame) desk->pass(1.0 / frames_a_second);
  CHECK(desk.world().tick == 120);
  CHECK(desk.player_x() == Approx(0.5).margin(0.002));
}

TEST_CASE("a click walks the player there") {
  Desk desk;
  const Point2 goal = desk->screen.place_at(900, 100);
  desk->click(900, 100);
  desk.play(240);
  CHECK(distance(desk.world().units[0].position, goal) < 0.002);
  CHECK_FALSE(desk->controls().destination());
}

TEST_CASE("a change acts in the next tick, and a mistake changes nothing") {
  Desk desk;
  desk.play(60, {1, 0});
  desk->set("roles.player.speed", "20m/s");
  desk->set("roles.player.speed", "fast");
  CHECK_THAT(desk->problem, has_text("fast"));
  desk.play(60, {1, 0});
  CHECK(desk.player_x() == Approx(0.6).margin(0.002));
}

TEST_CASE("going back shows the same battle, until the person does something else") {
  Desk desk;
  desk.play(60, {1, 0});
  desk->set("roles.player.speed", "0.2");
  desk.play(60, {1, 0});
  const std::uint64_t hash = hash_state(desk.world());
  desk->go_to(30);
  desk.play(90);
  CHECK(hash_state(desk.world()) == hash);

  desk->go_to(30);
  desk.play(30, {-1, 0});
  CHECK(desk->history().length() == 60);
  CHECK(desk.player_x() == Approx(0.3 + 0.05 - 0.1).margin(0.003));
}

TEST_CASE("a spawned group comes now, and leaves the past as it was") {
  Desk desk("seed: 3");
  desk->hand_over(true);
  desk.play(900);
  std::vector<Point2> before;
  for (const Unit& unit : desk.world().units) before.push_back(unit.position);
  desk->spawn({.units = {{{"enemy_heavy", 2}}}, .behavior = Behavior::charge}, before[0]);
  REQUIRE(desk->problem.empty());
  REQUIRE(desk.world().units.size() == before.size());
  for (UnitId id = 0; id < before.size(); ++id) {
    CHECK(desk.world().units[id].position == before[id]);
  }
  desk.play(2);
  CHECK(desk.world().units.size() == before.size() + 2);
  CHECK(desk->waiting().empty());
}

TEST_CASE("a game with changes, a spawn, pilots and a second try verifies, and opens again") {
  Desk desk;
  desk.play(50, {1, 0});
  desk->press_ability();
  desk->set("roles.archer.damage", "30");
  desk.play(50, {0, 1});
  desk->go_to(70);
  desk->give(1);
  desk->spawn({.units = {{{"enemy_melee", 3}}}, .behavior = Behavior::charge}, {0.5F, 0.5F});
  desk.play(30);
  desk->choose_pilot(PilotKind::expert);
  desk->hand_over(true);
  desk->set("formation", "line");
  desk.play(100);
  desk.record();
  CHECK(desk.run("simrun --verify game.replay").status == 0);
  CHECK(desk.run("render-frames game.replay --at 2 --size 160x90 -o frame.png").status == 0);

  Playtest again(load_replay(desk.path("game.replay")), {}, 1);
  again.go_to(desk.world().tick);
  CHECK(hash_state(again.battle().world()) == hash_state(desk.world()));
  again.saves_to = desk.path("saved.yaml");
  REQUIRE(again.save());
  CHECK(load_scenario({desk.path("saved.yaml"), {}, {}}).battle.roles.at("archer").damage == 30);
}

TEST_CASE("a restart does not lose the game before it until the next has begun") {
  Desk desk;
  desk.play(50);
  desk->restart();
  desk->new_island();
  CHECK(desk.world().seed == 2);
  CHECK(desk->last_played().length() == 50);
}

TEST_CASE("Save holds only the changes, and overwrites no file that it did not make") {
  Desk desk;
  desk.write("game-tuned.yaml", "mine");
  desk->set("roles.knight.hp", "77");
  desk->set("roles.archer.hp", "1");
  desk->set("roles.archer.hp", std::nullopt);
  CHECK_FALSE(desk->draft().is_saved());
  REQUIRE(desk->save());
  CHECK(desk->draft().is_saved());
  CHECK(desk.read("game-tuned.yaml") == "mine");
  CHECK(desk.must("tr -d ' \\n{}' <game-tuned-2.yaml") == "extends:game.yamlroles:knight:hp:77");
  desk.play(1);
  CHECK(desk.world().settings().roles.at("page").hp == 77);
}

TEST_CASE("a file or its table is read again when it changes, and a mistake stops nothing") {
  Desk desk;
  desk.write("units.csv", "name,hp\narcher,11\n");
  desk.play(5);
  desk->set("roles.archer.damage", "5");
  desk.edit("game.yaml", std::string(kField) + "tables: {roles: units.csv}\nstall_limit: 9");
  desk.edit("units.csv", "name,hp\narcher,22\n");
  desk.play(5);
  CHECK(desk.world().settings().roles.at("archer").hp == 22);
  CHECK(desk.world().settings().roles.at("archer").damage == 5);
  CHECK(desk->waiting() == "stall_limit");

  desk.edit("game.yaml", "\n\nsqad: {}");
  CHECK_THAT(desk->problem, has_text("game.yaml:3"));
  desk.play(5);
  CHECK(desk.world().tick == 15);
  desk.edit("game.yaml", kField);
  CHECK(desk->problem.empty());
}

TEST_CASE("each slider can be set to its ends, in the unit that it shows") {
  const Scenario scenario = load_scenario({source_path("configs/lich-king.yaml"), {}, {}});
  const std::vector<Knob> knobs = list_knobs(scenario, scenario);
  CHECK(knob_at(knobs, "roles.archer.range").value == Approx(8));
  CHECK(knob_at(knobs, "roles.archer.range").text_for(7) == "7m");
  CHECK(knob_at(knobs, "roles.archer.steering.separation").matches("ARCHER separ"));
  CHECK(knob_at(knobs, "roles.archer.targeting").kind == Knob::Kind::choice);
  for (const Knob& knob : knobs) {
    if (knob.kind != Knob::Kind::number) continue;
    CAPTURE(knob.path());
    CHECK(knob.low < knob.high);
    if (knob.is_none()) continue;
    CHECK(knob.low <= knob.value);
    CHECK(knob.value <= knob.high);
  }
}

TEST_CASE("a slider on a status's factor changes the factor") {
  Desk desk(std::string(kField) + "statuses: {slow: {set: {speed: '*0.6', armor: '+2'}}}");
  for (const char* path : {"statuses.slow.set.speed", "statuses.slow.set.armor"}) {
    desk->set(path, knob_at(desk->knobs(), path).text_for(0.25));
  }
  const auto& changes = desk->draft().changed().battle.statuses.at("slow").set.by_path;
  CHECK(changes.at("speed") == "*0.25");
  CHECK(changes.at("armor") == "+0.25");
}

TEST_CASE("the live odds are those of a batch") {
  const ScenarioSource source{
      source_path("tests/cases/mirror-duel.yaml"), {"combat.damage_spread=0.5"}, {}};
  const BaseScenario base(source);
  const std::array scenarios{base.scenario(), base.with({"power.enemy=1.05"}, "")};
  Odds odds(1);
  odds.ask(scenarios[0], base.with({"power.enemy=3"}, ""));
  odds.ask(scenarios[0], scenarios[1]);
  while (!std::ranges::all_of(odds.counts(), &Odds::Count::is_final)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  for (std::size_t i = 0; i < 2; ++i) {
    std::uint64_t wins = 0;
    run_batch(PreparedScenario(scenarios.at(i)), Seeds(1, Odds::kRuns), 1,
              [&](const RunResult& run) { wins += run.ending->outcome == Outcome::win ? 1U : 0U; });
    CHECK(odds.counts().at(i).wins == wins);
  }
  CHECK(odds.counts()[1].wins < odds.counts()[0].wins);
}

}  // namespace
}  // namespace skerry
