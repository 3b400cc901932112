#include "studies/workshop.hpp"

namespace skerry {
namespace {

// Nobody moves. In tick 1 the sniper kills the scout. From then on it hits the player once a
// second.
constexpr std::string_view kGallery = R"(
island: {shape: flat, cells: 64}
player: {at: [0.5, 0.5], pilot: script}
squad: {scout: 1}
roles:
  player: {hp: 100, damage: 0}
  scout: {attack: strike, hp: 5, damage: 0, speed: 0, offset: [0.02, 0]}
  sniper: {attack: strike, damage: 20, range: 0.2, speed: 0}
groups: {nest: {at: [0.57, 0.5], spawn_radius: 0, behavior: hold, units: {sniper: 1}}}
)";

TEST_CASE("explain counts what the rules say must happen") {
  const Workshop shop;
  shop.write("gallery.yaml", kGallery);
  const auto study =
      shop.json("balance explain gallery.yaml --runs 8 -o why.md -o why.csv -o why.html");
  REQUIRE(study["first_deaths"].size() == 1);
  CHECK(study["first_deaths"][0]["role"] == "scout");
  CHECK(study["first_deaths"][0]["share"] == 1);
  CHECK(study["first_deaths"][0]["time"].get<double>() == Approx(1.0 / 60));
  CHECK(study["first_deaths"][0]["win_rate"] == 0);
  CHECK(study["kills"][0]["killer"] == "sniper");
  CHECK(study["deaths_by_group"][0]["mean"] == 2);
  CHECK(study["last_wounds"][0]["mean"] == 1);
  CHECK(study["activities"]["fighting"]["mean"] == 1);
  // After 2.25 s, the scout's 5 and two hits of 20 are gone, out of 105.
  CHECK(study["health"]["squad"]["losses"][9]["p50"].get<double>() == Approx(60.0 / 105));
  CHECK(study["metric"] == "margin");
  CHECK(study["findings"].size() >= 3);
  CHECK_THAT(shop.read("why.html"), has_text("data:image/jpeg"));
  CHECK_THAT(shop.read("why.csv"), has_text("\nkills,squad,scout,sniper,attack,deaths,1,"));

  // Nothing that a tenth could change helps a squad that deals no damage.
  CHECK(study["levers_tried"] > 8);
  CHECK(study["levers"].empty());
}

// The player needs 10 s to win. A bomb kills it at 10 s, so all hangs on the dice of its own blows.
// The others fall in an order that is mere chance, in a scuffle that decides nothing.
constexpr std::string_view kRace = R"(
island: {shape: flat, cells: 64}
tick_rate: 20
combat: {damage_spread: 0.5}
player: {at: [0.5, 0.5], pilot: script}
squad: {}
targets: [wall]
roles:
  player: {damage: 10, cooldown: 1, range: 0.03}
  wall: {attack: strike, hp: 100, damage: 0, speed: 0, abilities: [bomb]}
  cat: {attack: strike, hp: 30}
  dog: {extends: cat}
abilities: {bomb: {first: 9.5, damage: 9999, range: 0.1}}
groups:
  wall: {at: [0.52, 0.5], spawn_radius: 0, behavior: hold, units: {wall: 1}}
  pets: {team: squad, at: [0.1, 0.1], spawn_radius: 0.02, behavior: charge, units: {cat: 1, dog: 1}}
  rats: {at: [0.13, 0.1], spawn_radius: 0.02, behavior: charge, units: {enemy_melee: 4}}
)";

TEST_CASE("explain finds a planted cause, and blames no bystander") {
  const Workshop shop;
  shop.write("race.yaml", std::string(kRace));
  const std::string command =
      "balance explain race.yaml --runs 600 --set roles.enemy_melee.speed=0.02";
  const auto study = shop.json(command);
  std::map<std::string, double> effects;
  for (const auto& lever : study["levers"]) effects[lever["path"]] = lever["mean"];
  CHECK(effects.at("roles.player.damage") > 0.2);
  CHECK(effects.at("roles.wall.hp") < -0.2);
  CHECK(effects.at("abilities.bomb.first") > 0.2);
  for (const auto& [path, effect] : effects) {
    CHECK_THAT(path, has_text("player") || has_text("wall") || has_text("bomb"));
  }
  REQUIRE(study["first_deaths"].size() >= 2);
  for (const auto& death : study["first_deaths"]) CHECK(death["stands_out"] == false);
  CHECK_THAT(study["findings"].dump(), has_text("wall's bomb") && !has_text("goes with"));

  for (const char* shard : {"0/2", "1/2"}) shop.must(command + " --store store --shard " + shard);
  CHECK(shop.json(command + " --store store") == study);
}

TEST_CASE("explain gives each member's worth") {
  const Workshop shop;
  const auto study = shop.json(
      "balance explain squad.yaml --runs 100 --set 'squad={hero: 2, clown: 1}' --set "
      "power.enemy=1.2");
  std::map<std::string, nlohmann::json> worths;
  for (const auto& member : study["members"]) worths[member["role"]] = member["worth"];
  CHECK(worths.at("hero")["low"] > worths.at("clown")["high"]);
  CHECK(worths.at("player")["mean"].is_null());
}

TEST_CASE("--each-unit has the rows that simrun gives, even with a store") {
  const Workshop shop;
  const std::string study = GENERATE("run", "explain");
  shop.must("balance run even.yaml --runs 3 --store store && simrun even.yaml --seed 2 -o one.csv");
  shop.must("balance " + study + " even.yaml --runs 3 --store store --each-unit units.csv");
  const std::vector<std::string> rows = split(shop.read("units.csv"), '\n');
  const std::vector<std::string> own = split(shop.read("one.csv"), '\n');
  REQUIRE(rows.size() == 1 + 3 * 6);
  CHECK(rows[0] == "seed," + own[0]);
  for (std::size_t unit = 1; unit <= 6; ++unit) CHECK(rows[6 + unit] == "2," + own[unit]);
}

}  // namespace
}  // namespace skerry
