// What the programs say of abilities.
#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

// In 10 s the witch casts at 0 s and 4 s, and then lacks mana. Each hex deals 5, and 2 more three
// times.
struct Coven : Sandbox {
  Coven() {
    write("a.yaml", R"(
      island: {shape: flat, cells: 64}
      objective: survive
      time_limit: 10
      player: none
      roles:
        witch: {attack: heal, heal: 1, range: 0.1, mana: 50, abilities: [hex, ward, mend]}
        post: {hp: 100, damage: 0}
      abilities:
        hex: {cooldown: 4, cost: 20, damage: 5, apply: cursed}
        ward: {uses: 1, target: self, absorb: 30}
        mend: {target: ally, if: {target_health_below: 0.5}, heal: 5}
      statuses:
        cursed: {duration: 3, every: 1, damage: 2, set: {vulnerability: "*1"}}
      groups:
        ours: {team: squad, at: [0.5, 0.5], spawn_radius: 0, behavior: hold, units: {witch: 1}}
        theirs: {at: [0.55, 0.5], spawn_radius: 0, behavior: hold, units: {post: 1}})");
  }

  Json json(const std::string& command) const { return Json::parse(must(command + " --json")); }
};

TEST_CASE("A battle and a batch give each ability's totals and each status's share of the time") {
  const Coven box;
  const Json units = box.json("simrun a.yaml").at("units");
  CHECK(units[0]["abilities"]["hex"] ==
        Json::parse(R"({"uses": 2, "damage": 22, "healing": 0, "absorption": 0})"));
  CHECK(units[0]["mana"] == 10);
  CHECK(units[0]["shield"] == 30);
  CHECK(units[1]["statuses"]["cursed"]["seconds"] == 6);

  const std::string run = "balance run a.yaml --runs 3 --store s -o r.csv";
  const Json summary = box.json(run);
  CHECK(summary["abilities"]["witch"]["hex"]["damage"]["mean"] == 22);
  CHECK(summary["statuses_by_team"]["enemy"]["post"]["cursed"]["share"]["mean"].get<double>() ==
        Approx(0.6));
  CHECK_THAT(box.read("r.csv"), has_text("a,squad,witch,3,abilities.hex.uses,2,"));
  CHECK(box.json(run) == summary);  // Now from the store.
}

TEST_CASE("--inspect shows statuses, and says why each ability is not being used") {
  const Coven box;
  CHECK(box.json("simrun a.yaml --inspect 1 --at 1.51")["unit"]["statuses"] ==
        Json::parse(R"([{"name": "cursed", "stacks": 1, "ends_in": 1.5, "source": 0}])"));
  const auto reasons = [&](const std::string& flags) {
    const Json inspection = box.json("simrun a.yaml --inspect 0 " + flags);
    std::vector<std::string> whys;
    for (const Json& ability : inspection["unit"]["abilities"]) whys.push_back(ability["why"]);
    return whys;
  };
  CHECK(reasons("--at 9") ==
        std::vector<std::string>{"it costs 20 mana, and there is 10", "its `uses` are spent",
                                 "`if.target_health_below` holds for nobody in range"});
  CHECK(reasons("--at 1").at(0) == "it is on cooldown");
  CHECK(reasons("--at 1 --set abilities.hex.range=0.01").at(0) == "no enemy is in range");
}

TEST_CASE("A bot sees statuses, shields, mana and areas") {
  const Coven box;
  const std::string lines = box.must(
      R"(printf '{"ticks": 5}\n{"ticks": 9999}\n' | simrun a.yaml --set 'squad={}' --set 'player={pilot: external, at: [0.5, 0.55]}' )"
      "--set 'abilities.ward={absorb: 0, radius: 0.02, affects: all, lasts: 1, every: 1, damage: "
      "1, target: enemy}'");
  const Json seen = Json::parse(split(lines, '\n').at(1));
  CHECK(seen["allies"][0]["mana"] == 30);
  CHECK(seen["enemies"][0]["statuses"][0]["name"] == "cursed");
  CHECK(seen["areas"][0]["ability"] == "ward");
  CHECK(seen["areas"][0]["hurts_player"] == true);
}

TEST_CASE("A range over a change varies its factor") {
  const Coven box;
  const Json points =
      box.json("balance sweep a.yaml --runs 1 --vary statuses.cursed.set.vulnerability=1..3")
          .at("points");
  // The two hexes deal 10, and their six beats 12 times the factor.
  CHECK(points[2]["metrics"]["damage_dealt"]["mean"] == 10 + 36);
  CHECK(points[2]["changes"] == Json::array({"statuses.cursed.set.vulnerability=*3"}));
  box.must(
      "balance tune a.yaml --runs 2 --vary statuses.cursed.set.vulnerability=1..4:0.5 --target "
      "damage_dealt=40 -o t.yaml");
  CHECK_THAT(box.read("t.yaml"), has_text(R"(vulnerability: "*2.5")"));
}

TEST_CASE("Summons that multiply stop the run, with a message") {
  const Coven box;
  const std::string program = GENERATE("simrun", "balance run");
  const Output output = box.run(program +
                                " a.yaml --set roles.post.abilities=split --set "
                                "'abilities.split={target: self, summon: {post: 1}}'");
  CHECK(output.status == 2);
  CHECK_THAT(output.err, has_text("abilities.split"));
}

TEST_CASE("A replay with abilities verifies, resumes, and draws as its battle does") {
  const Sandbox box;
  const std::string frame = " --size 320x180 --at 14 -o ";
  box.must(
      R"(simrun "$SOURCE/configs/lich-king.yaml" --record a.replay && simrun --verify a.replay && )"
      "simrun --resume a.replay --at 5 --set statuses.poisoned.damage=9 --record b.replay && "
      "simrun --verify b.replay && "
      "render-frames a.replay" +
      frame + R"(a.png && render-frames "$SOURCE/configs/lich-king.yaml")" + frame + "b.png");
  CHECK(box.read("a.png") == box.read("b.png"));
  const Output changed = box.run("simrun --verify a.replay --set statuses.taunted.duration=2");
  CHECK(changed.status == 1);
  CHECK_THAT(changed.out, has_text("taunted of unit"));
}

}  // namespace
}  // namespace skerry
