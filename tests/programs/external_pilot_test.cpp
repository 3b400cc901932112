#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// A lone player, one enemy in its sight and one out of it. The answers are written beforehand.
class PilotedGame {
 public:
  PilotedGame() {
    box.write("game.yaml", R"(
      island: {shape: flat, cells: 64}
      objective: survive
      time_limit: 1
      player: {at: [0.5, 0.5], pilot: external}
      squad: {}
      groups:
        far: {at: [0.9, 0.9], spawn_radius: 0, behavior: hold, units: {enemy_melee: 1}}
        hidden: {at: [0.5, 0.44], spawn_radius: 0, behavior: ambush, units: {enemy_melee: 1}}
        near: {at: [0.44, 0.5], spawn_radius: 0, behavior: hold, units: {enemy_melee: 1}})");
  }

  Output play(const std::string& answers, const std::string& flags = "game.yaml") const {
    box.write("answers", answers);
    return box.run("simrun " + flags + " <answers");
  }

  Sandbox box;
};

std::vector<Json> lines_of(const Output& output) {
  CAPTURE(output.err);
  REQUIRE(output.status == 0);
  std::vector<Json> lines;
  for (const std::string& line : split(output.out, '\n')) lines.push_back(Json::parse(line));
  return lines;
}

TEST_CASE("An external pilot is told what the squad sees, and its answers hold for their ticks") {
  const PilotedGame game;
  const std::vector<Json> lines =
      lines_of(game.play("\xEF\xBB\xBF{\"focus\": 3, \"command\": \"Spread\", \"move\": null}\r\n"
                         R"({"move": [1e300, 0], "ticks": 29})"
                         "\n"
                         R"({"move": [0, 0.5], "ability": true, "ticks": 100})",
                         "game.yaml -o result.json"));
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].at("island").at("cells").size() == 64);
  CHECK_FALSE(lines[1].contains("island"));
  REQUIRE(lines[0].at("enemies").size() == 1);
  CHECK(lines[0].at("enemies")[0].at("group") == "near");
  CHECK(lines[0].at("groups").size() == 2);

  CHECK(lines[1].at("tick") == 1);
  CHECK(lines[1].at("command") == "spread");
  CHECK(lines[1].at("player").at("target") == 3);
  CHECK(lines[2].at("tick") == 30);
  CHECK(lines[2].at("player").at("position")[0] == Approx(0.5 + 0.08 * 29 / 60));
  // One dash, and half a second at half speed.
  CHECK(lines[3].at("player").at("position")[1] == Approx(0.5 + 0.03 + 0.02));
  CHECK(lines[3].at("player").at("ability_in") == 2.5);
  CHECK(lines[3].at("outcome") == "win");
  CHECK(lines[3].at("hash") == Json::parse(game.box.read("result.json")).at("hash"));
}

TEST_CASE("A malformed answer, or none, is named, and no file is left") {
  const PilotedGame game;
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{}\nthinking...\n", "line 2, for tick 1: expected one JSON object"},
      {"\n", "expected one JSON object"},
      {R"({"mvoe": [1, 0]})", "did you mean 'move'"},
      {R"({"move": [1]})", "`move` must be two numbers"},
      {R"({"move": [1, 0], "move_to": [0, 0]})", "both"},
      {R"({"ability": "yes"})", "true or false"},
      {R"({"command": "sprad"})", "did you mean 'spread'"},
      {R"({"focus": 4})", "the id of a unit"},
      {R"({"ticks": 0})", "`ticks` must be"},
      {R"({"move": )" + std::string(30'000, '[') + std::string(30'000, ']') + "}", "two numbers"},
      {std::string(100'000, ' '), "longer than"},
      {"{}\n{}\n", "left at tick 2"},
  };
  for (const auto& [answers, cause] : cases) {
    const Output output = game.play(answers, "game.yaml -o result.json --record a.replay");
    CHECK(output.status == 2);
    CHECK_THAT(output.err, has_text(cause));
    CHECK(game.box.list().size() == 2);
  }
  CHECK_THAT(game.box.run("yes {} | simrun game.yaml --set time_limit=100 | head -c 9").err,
             has_text("no longer reads"));
}

TEST_CASE("Only simrun takes an external pilot, and then keeps its standard streams for it") {
  const PilotedGame game;
  for (const std::string command :
       {"balance run game.yaml --runs 2", "render-frames game.yaml -o f", "simrun game.yaml --json",
        "simrun - <game.yaml"}) {
    const Output output = game.box.run(command);
    CHECK(output.status == 2);
    CHECK_THAT(output.err, has_text("external"));
  }
}

TEST_CASE("The example bot wins a fight, and its game verifies, resumes and draws without it") {
  const PilotedGame game;
  const Sandbox& box = game.box;
  const Output played =
      box.run(R"(python3 "$SOURCE/docs/examples/bot.py" simrun game.yaml --set objective=clear )"
              "--set time_limit=60 --record bot.replay -o result.json");
  REQUIRE(played.status == 0);
  CHECK(played.out.starts_with("win after"));
  const Json result = Json::parse(box.read("result.json"));
  CHECK(box.run("simrun --verify bot.replay").status == 0);
  CHECK(box.run("simrun --verify bot.replay --set roles.player.speed=0.07").status == 1);
  CHECK(Json::parse(box.must("simrun --resume bot.replay --at 2 --json")) == result);
  CHECK(box.run("render-frames bot.replay --at 2 --size 32x18 -o a.png").status == 0);

  const std::vector<Json> taken_over = lines_of(
      game.play(R"({"ticks": 9999})", "--resume bot.replay --at 2 --set player.pilot=external"));
  CHECK(taken_over.at(0).at("tick") == 120);
  CHECK(taken_over.at(0).contains("island"));
  CHECK(taken_over.at(1).at("outcome") == "timeout");
}

}  // namespace
}  // namespace skerry
