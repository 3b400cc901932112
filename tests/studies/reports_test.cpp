#include <fmt/format.h>
#include <unistd.h>

#include <map>

#include "studies/workshop.hpp"

namespace skerry {
namespace {

using Commands = std::map<std::string, std::string>;

// Each study of a scenario with a squad, in a folder of its own.
Commands every_study(const std::string& role, const std::string& runs) {
  const auto study = [&](const std::string& name, const std::string& flags) {
    return std::pair(name, fmt::format("balance {} in/* {} --runs {}", name, flags, runs));
  };
  const std::string hp = "--vary 'roles." + role + ".hp=";
  return {study("run", ""),
          study("compare", "--with 'roles." + role + ".hp=10' --with formation=line"),
          study("sweep", hp + "20..120:50' --vary formation=ring,line"),
          study("sensitivity",
                hp + "1..200' --vary roles.enemy_melee.hp=20..90 --samples 16 --metric margin"),
          study("tune", hp + "1..200:50' --target margin=-1..1"),
          study("matchups", "squad.yaml --squad-size 2 --roles hero,melee"),
          study("check", "--against old --fail-on none --junit check.xml")};
}

void write_all_formats(const Workshop& shop, const Commands& commands) {
  for (const auto& [name, command] : commands) {
    const Output output = shop.run(
        fmt::format("{0} -o {1}.json -o {1}.csv -o {1}.md -o {1}.html >{1}.txt", command, name));
    CAPTURE(command, output.err);
    REQUIRE(output.status == 0);
  }
}

void put_scenario(const Workshop& shop, const std::string& file, const std::string& more) {
  shop.write("in/" + file, "extends: ../squad.yaml\nexpect: {margin: {min: -1}}\n" + more);
  shop.write("old/in/" + file, "extends: ../../squad.yaml\n");
}

nlohmann::json open_in_chromium(const Workshop& shop, const Commands& pages) {
  std::string names;
  for (const auto& page : pages) names += (names.empty() ? "" : ",") + page.first;
  const Output output = shop.run(fmt::format(
      R"(cp "$SOURCE/tests/studies/inspect.html" . && timeout 120 chromium --headless --disable-gpu )"
      "--disable-quic --no-first-run --disable-background-networking --disable-component-update "
      "--disable-sync --user-data-dir=profile --allow-file-access-from-files {} "
      R"(--dump-dom "file://$PWD/inspect.html#{}" | grep '^{{')",
      geteuid() == 0 ? "--no-sandbox" : "", names));
  CAPTURE(output.err);
  REQUIRE(output.status == 0);
  return nlohmann::json::parse(output.out);
}

// Splits RFC 4180 text that has no new line within a cell.
std::vector<std::string> csv_cells(const std::string& line) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (const char letter : line) {
    if (letter == '"') quoted = !quoted;
    letter == ',' && !quoted ? void(cells.emplace_back()) : cells.back().push_back(letter);
  }
  return cells;
}

}  // namespace

TEST_CASE("users' names stay text in every format, and the pages are sound in a browser") {
  const std::string name = "=1+1<img src=x onload=alert(1)>|*&amp;\"]]>島";
  const std::string role = "<b>-@&-a-role-with-a-name-that-is-much-too-long-for-any-chart";
  const Workshop shop;
  put_scenario(shop, name + ".yaml",
               fmt::format("roles: {{'{0}': {{extends: melee}}}}\nsquad: {{'{0}': 2}}", role));
  Commands commands = every_study(role, "20");
  const std::string sweep = "balance sweep even.yaml --runs 2 --vary roles.guard.";
  commands["names"] = sweep + "targeting=nearest,weakest,clump";
  commands["planes"] =
      sweep +
      "hp=1000..9000:200 --vary roles.guard.damage=1e6,2e6 --vary roles.guard.arc=true,false";
  commands["alike"] = "balance check duel.yaml";
  write_all_formats(shop, commands);

  const nlohmann::json pages = open_in_chromium(shop, commands);
  for (const auto& [study, command] : commands) {
    CAPTURE(study);
    const nlohmann::json& page = pages.at(study);
    CHECK(page["faults"] == nlohmann::json::array());
    CHECK(page["marks"] >= page["charts"].size());
    CHECK_FALSE(page["charts"].empty());
    CHECK(page["answer"] == split(shop.read(study + ".txt"), '\n')[0]);
    if (command.find("in/*") == std::string::npos) continue;

    CHECK_THAT(page["text"].get<std::string>(), has_text(name));
    CHECK_THAT(shop.read(study + ".json"),
               has_text("=1+1<img src=x onload=alert(1)>|*&amp;\\\"]]>島"));
    CHECK_THAT(shop.read(study + ".md"),
               has_text("=1+1&lt;img src=x onload=alert(1)&gt;\\|\\*&amp;amp;"));
    const std::vector<std::string> lines = split(shop.read(study + ".csv"), '\n');
    REQUIRE(lines.size() > 1);
    for (const std::string& line : lines) {
      CAPTURE(line);
      REQUIRE(csv_cells(line).size() == csv_cells(lines[0]).size());
      REQUIRE(std::ranges::none_of(csv_cells(line), [](const std::string& cell) {
        return cell.starts_with('=') || cell.starts_with("\"=");
      }));
    }
  }
  CHECK_THAT(pages["run"]["charts"].dump(), has_text("A histogram of margin"));
  CHECK_THAT(pages["sweep"]["charts"].dump(), has_text("A heat map"));
  CHECK_THAT(pages["sweep"]["charts"].dump(), has_text("Estimates and intervals by roles."));
  CHECK(shop.must("xmllint --xpath 'string(//testcase/@name)' check.xml") == name + ".yaml\n");
}

TEST_CASE("one run, all wins, no wins and no variance give no NaN in any format") {
  const auto [runs, more] = GENERATE(table<std::string, std::string>({
      {"1", ""},
      {"3", "roles: {player: {hp: 1e6, damage: 500}}"},
      {"3", "roles: {enemy_melee: {hp: 1e6, damage: 500}}"},
      {"3", "{}"},
  }));
  CAPTURE(runs, more);
  const Workshop shop;
  put_scenario(shop, "a.yaml",
               more == "{}" ? "groups: {foes: {spawn_radius: 0}}\ntime_limit: 0.1" : more);
  Commands commands = every_study("melee", runs);
  commands["sensitivity"] += runs == "1" ? " --runs 2" : "";
  write_all_formats(shop, commands);
  constexpr int kNoMatch = 1;  // When grep fails, its status is 2.
  CHECK(shop.run("grep -iwE 'nan|inf' *.txt *.csv *.md *.html").status == kNoMatch);
  if (runs == "1") {
    CHECK_THAT(shop.read("run.txt"), has_text("not defined"));
    return;
  }
  for (const std::string study : {"run", "compare", "sweep", "sensitivity", "tune", "check"}) {
    CHECK_THAT(shop.read(study + ".txt"), has_text("\nNote: "));
  }
  CHECK(shop.run("grep -E '\"(mean|low|high)\": ?null' run.json compare.json sweep.json "
                 "tune.json matchups.json check.json")
            .status == kNoMatch);
}

TEST_CASE("every format names the pilot, the changes, and a command that gives the report again") {
  const Workshop shop;
  put_scenario(shop, "a.yaml", "");
  Commands commands = every_study("melee", "4");
  for (auto& entry : commands) {
    entry.second += " --set 'player.at=[0.47, 0.5]' --set player.pilot=careful --seed 9";
  }
  write_all_formats(shop, commands);
  for (const auto& [study, command] : commands) {
    CAPTURE(study);
    const auto json = nlohmann::json::parse(shop.read(study + ".json"));
    CHECK(json["pilot"] == "careful");
    CHECK(json["changes"] == nlohmann::json{"player.at=[0.47, 0.5]", "player.pilot=careful"});
    CHECK(shop.json(json["command"]) == json);
    for (const char* extension : {".txt", ".csv", ".md", ".html"}) {
      CHECK_THAT(shop.read(study + extension),
                 has_text("player.at=[0.47, 0.5]") && has_text("balance " + study + " in/a.yaml") &&
                     (has_text("Pilot: careful.") || has_text(",careful,")));
    }
  }
  CHECK_THAT(shop.read("check.xml"), has_text("Pilot: careful.") && has_text("--seed 9"));
  const auto battle = shop.json("simrun squad.yaml --set formation=line --record a.replay");
  CHECK(battle["pilot"] == "reckless");
  CHECK(battle["changes"] == nlohmann::json{"formation=line"});
}

TEST_CASE("every study is the same bytes on any number of threads") {
  const Workshop shop;
  put_scenario(shop, "a.yaml", "");
  const auto on_threads = [&](const std::string& threads) {
    Commands commands = every_study("melee", "9");
    for (auto& entry : commands) entry.second += " -j " + threads;
    write_all_formats(shop, commands);
    return shop.must("cksum *.txt *.json *.csv *.md *.html *.xml");
  };
  CHECK(on_threads("1") == on_threads("5"));
}

}  // namespace skerry
