// Spreadsheets, as people really save them.
#include "os/json.hpp"
#include "scenario/dump.hpp"
#include "scenario/load.hpp"
#include "scenario/sheet/sheet_writer.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

Scenario with_sheet(const std::string& bytes,
                    const std::string& yaml = "tables: {roles: units.csv}",
                    const std::vector<std::string>& sets = {}) {
  ScenarioSource source{"game.yaml", sets, yaml};
  source.read = [&](const std::filesystem::path& /*file*/, std::size_t /*limit*/) { return bytes; };
  return load_scenario(source);
}

std::string widened(std::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += {letter, '\0'};
  return bytes;
}

TEST_CASE("a sheet reads the same however it was saved") {
  const std::string sheet = GENERATE(
      as<std::string>(),
      "Name,Extends,HP,Cooldown,Range (m),Speed (m/s),Crit Chance,Cost,Notes\nFrost "
      "Mage,mage,1200,2.5,7,5.5,0.25,4,\"slows, 40%\"\n",
      "\xEF\xBB\xBFName;Extends;HP;Cooldown;Range (m);Speed (m/s);Crit Chance;Cost\r\nFrost "
      "Mage;Mage;1.200;2,5;7;5,5;25%;4\r\n",
      "Units, v3,,\n,,\n,Extends,HP,name,COOLDOWN [ms],range,speed,crit_chance (%),Cost "
      "(gold)\n,,,Casters\n,mage,\"1,200\", Frost Mage ,2500,7 m,0.055,25,4\n,,,,\n",
      "Name,Extends,HP,Cooldown,Range （m）,Speed (m/s),Crit Chance,Cost\nFrost "
      "Mage,mage,１２００,2.5,7,5.5,0.25,4\nTotal,,1200,2.5,7,5.5,0.25,4\n",
      widened(
          "Unit\tExtends\tHP\tCooldown (s)\tRange (m)\tSpeed "
          "(m/s)\tCritChance\tCost\tArmor\r\nFrost Mage\tmage\t1 200\t2.5\t7\t5.5\t25 %\t4\t\r\n"));
  CAPTURE(sheet);
  const Scenario typed = scenario_from(
      "{name: game, roles: {frost_mage: {extends: mage, hp: 1200, cooldown: 2.5, range: 0.07, "
      "speed: 0.055, crit_chance: 0.25, cost: 4}}}");
  CHECK(scenario_as_json(with_sheet(sheet)) == scenario_as_json(typed));
}

TEST_CASE("a sheet lies under its file's own keys, and an empty cell says nothing") {
  const Scenario scenario = with_sheet(
      "name,hp,damage,steering.separation,bonus.big,tags\narcher,11,22,3,5,\"big, "
      "elf\"\nmage,,33\n",
      "{roles: {archer: {hp: 44}}, tables: {roles: units.csv}}", {"roles.mage.damage=*2"});
  const Role& archer = scenario.battle.roles.at("archer");
  CHECK(archer.hp == 44);
  CHECK(archer.damage == 22);
  CHECK(archer.tags == std::vector<std::string>{"big", "elf"});
  CHECK(archer.bonus.at("big") == 5);
  CHECK(scenario.battle.roles.at("mage").hp == scenario_from("").battle.roles.at("mage").hp);
  CHECK(scenario.battle.roles.at("mage").damage == 66);
}

TEST_CASE("`columns` maps a sheet's own headers, and the others are named in a note") {
  const Scenario scenario = with_sheet(
      "ID,Unit,Health,Reach (m),Lore\n7,Archer,9,6,old\n",
      "tables: {roles: {file: u.csv, columns: {Unit: name, Health: hp, Reach (m): range}}}");
  CHECK(scenario.battle.roles.at("archer").hp == 9);
  CHECK(scenario.battle.roles.at("archer").range == 0.06F);
  CHECK_THAT(scenario.notes.at(0), has_text("'ID' and 'Lore' are no keys"));
}

TEST_CASE("abilities and statuses come from sheets too") {
  const Scenario scenario =
      with_sheet("name,duration,set.speed\nChilled,3,\"*0,6\"\n", "tables: {statuses: s.csv}");
  CHECK(scenario.battle.statuses.at("chilled").set.by_path.at("speed") == "*0.6");
  CHECK(with_sheet("name,Distance (m)\ndash,9\n", "tables: {abilities: a.csv}")
            .battle.abilities.at("dash")
            .distance == 0.09F);
}

TEST_CASE("a sheet's mistake is given with its row and column") {
  const auto [sheet, place, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"name,hp\narcher,#DIV/0!\n", "row 2, column B", "formula"},
      {"name,hp\narcher,1\n\nArcher,2\n", "row 4, column A", "row 2 has it too"},
      {"name,hp,HP\narcher,1,2\n", "row 1, column C", "given twice"},
      {"name,Damge\narcher,1\n", "row 1, column B", "did you mean 'damage'?"},
      {"name;hp\narcher;1,200\n", "row 2, column B", "could be 1200 or 1,2"},
      {"name,extends\nf\xE9"
       "e,mage\n",
       "row 2, column A", "UTF-8"},
      {"name,range (ft)\narcher,1\n", "row 1, column B", "must be m"},
      {"name,hp\narcher,2,5\n", "row 2, column C", "longer than the header"},
      {"name,hp\narcher,-5\n", "row 2, column B", "roles.archer.hp"},
      {"name,hp\n,5\n", "row 2, column A", "no name"},
      {"name,hp\narchr,5\n", "row 2, column A", "did you mean 'archer'?"},
      {"PK\3\4", "units.csv", "save its sheet as CSV"},
  }));
  CHECK_THROWS_WITH(with_sheet(sheet), has_text(place) && has_text(cause));
}

TEST_CASE("a dumped table loads to the same scenario") {
  const std::string table = GENERATE("roles", "abilities", "statuses");
  const Scenario original = load_scenario({source_path("configs/lich-king.yaml"), {}, {}});
  Json rest = Json::parse(scenario_as_json(original));
  rest.erase(table);
  rest["tables"][table] = "dump.csv";
  CHECK(scenario_as_json(with_sheet(table_as_csv(original, table), rest.dump())) ==
        scenario_as_json(original));
}

TEST_CASE("a name that looks like a formula is dumped as text, and read back") {
  const std::string sheet =
      table_as_csv(scenario_from("roles: {'=sum': {extends: mage}}"), "roles");
  CHECK_THAT(sheet, has_text("\n'=sum,"));
  CHECK(with_sheet(sheet).battle.roles.contains("=sum"));
}

TEST_CASE("only the tuned cells of a sheet change, in its own units and marks") {
  const auto [before, after] = GENERATE(table<std::string, std::string>({
      {"Title;;\r\nName;\"Range (m)\";Notes\r\nMage;7,0;\"a;b\"\r\nArcher;8,5;=1+1",
       "Title;;\r\nName;\"Range (m)\";Notes\r\nMage;7,0;\"a;b\"\r\nArcher;9,25;=1+1"},
      {"name,range\narcher,8 m\n", "name,range\narcher,9.25 m\n"},
      {widened("name\trange\narcher\t\n"), as_utf16("name\trange\narcher\t0.0925\n")},
      {"name,hp\nmage,5\n", "name,hp,range (m)\nmage,5,\narcher,,9.25\n"},
  }));
  const Scenario tuned =
      with_sheet(before, "tables: {roles: units.csv}", {"roles.archer.range=9.25m"});
  CHECK(sheet_with(tuned.sheets.at(0), before, tuned, {"roles.archer.range"}) == after);
}

TEST_CASE("distances and speeds may be in metres, at the scenario's scale") {
  const Scenario scenario = scenario_from(
      "{roles: {archer: {range: 7m}}, player: {at: [10m, 25m]}, perks: {fleet: {set: {speed: "
      "+1m/s}}}}",
      {"roles.mage.speed=5.5m/s", "metres=50"});
  CHECK(scenario.battle.roles.at("archer").range == 0.14F);
  CHECK(scenario.battle.roles.at("mage").speed == 0.11F);
  CHECK(scenario.battle.player.value().at.value().point() == Point2{0.2F, 0.5F});
  CHECK(scenario.battle.perks.at("fleet").set.by_path.at("speed") == "+0.02");
  CHECK_THAT(refusal_of("roles: {archer: {speed: 7m}}"), has_text("m/s for a speed"));
  CHECK_THAT(refusal_of("roles: {archer: {hp: 7m}}"), has_text("m is for a distance"));
}

TEST_CASE("*1.2 multiplies the value so far, but is stored where it is a change") {
  const Scenario scenario =
      scenario_from("roles: {archer: {damage: 10}, rogue: {extends: archer}}",
                    {"roles.rogue.damage=*1.2", "roles.rogue.damage=*2", "squad.mage=*3",
                     "commands.spread.speed=*1.2", "roles.mage.armor=+2"});
  CHECK(scenario.battle.roles.at("rogue").damage == 24);
  CHECK(scenario.battle.squad.by_role.at("mage") == 3);
  CHECK(scenario.battle.commands.at("spread").by_path.at("speed") == "*1.2");
  CHECK(scenario.battle.roles.at("mage").armor == 2);
}

TEST_CASE("in a dump, a change to a parent still reaches its children") {
  const std::string dump =
      scenario_as_yaml(scenario_from("roles: {sniper: {extends: archer, hp: 5}}"));
  const Role sniper = scenario_from(dump, {"roles.archer.damage=77", "roles.archer.hp=77"})
                          .battle.roles.at("sniper");
  CHECK(sniper.damage == 77);
  CHECK(sniper.hp == 5);
}

}  // namespace
}  // namespace skerry
