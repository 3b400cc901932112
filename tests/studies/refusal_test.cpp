#include "studies/workshop.hpp"

namespace skerry {

// A battle that did start would time the command out.
TEST_CASE("bad input is refused before any battle, and leaves nothing") {
  const Workshop shop;
  shop.write("patch.yaml", "roles:\n  guard: {hp: lots}");
  const auto files = shop.list();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"run even.yaml --precision 0.01", "takes no --runs"},
      {"run even.yaml --metric time", "needs one"},
      {"compare even.yaml", "needs a second scenario"},
      {"compare - -", "only one scenario"},
      {"compare even.yaml --with roles.guard.hpp=1",
       "--with 'roles.guard.hpp=1': roles.guard.hpp: unknown key"},
      {"compare even.yaml --with patch.yaml", "patch.yaml:2:15: roles.guard.hp"},
      {"compare even.yaml --with absent.yaml", "cannot read absent.yaml"},
      {"compare even.yaml duel.yaml --tolerance win_rate=5", "such as 0.03 or 3%"},
      {"compare even.yaml duel.yaml --tolerance healing=0.1", "only on win_rate, margin and time"},
      {"sweep squad.yaml --vary player.pilot=careful,external", "needs a bot"},
      {"tune duel.yaml --vary squad.mage=0..2 -o tuned.txt", "must be .yaml, .json"},
      {"sweep even.yaml", "say what to vary"},
      {"sweep even.yaml --vary roles.gaurd.hp=1,2", "did you mean 'guard'?"},
      {"sweep even.yaml --vary roles.guard.hp=9..1", "reversed"},
      {"sweep even.yaml --vary combat.damage_spread=0..1.1:0.1",
       "--vary 'combat.damage_spread=1.1'"},
      {"sweep --vary camps.min_size=1..4 --vary camps.max_size=5,3",
       "with camps.min_size=4 camps.max_size=3"},
      {"sweep even.yaml --vary roles.guard.hp=1,2 --metric winrate", "did you mean 'win_rate'?"},
      {"sweep even.yaml --vary roles.guard.hp=1,2 -o r.pdf", "must be .json, .csv, .md or .html"},
      {"sensitivity even.yaml --vary roles.guard.hp=5..5", "the range is empty"},
      {"sensitivity even.yaml --vary roles.guard.hp=0..5", "above 0"},
      {"sensitivity even.yaml --vary squad.mage=0.5..2", "a whole number"},
      {"sensitivity even.yaml --vary formation=ring,blob,line", "blob"},
      {"sensitivity even.yaml --vary roles.guard.hp=1..5 --runs 1", "at least 2 runs"},
      {"tune even.yaml --vary roles.guard.hp=1..5", "give a --target"},
      {"tune even.yaml --vary roles.guard.hp=1..5 --target win_rate=60", "write 0.6 or 60%"},
      {"tune even.yaml --vary roles.guard.hp=1..5 --target time=9..1", "reversed"},
      {"tune even.yaml --vary roles.guard.hp=1..5 --target 'time<=9'", "time=..120"},
      {"tune duel.yaml --vary formation=ring,line", "sweep takes names"},
      {"tune duel.yaml --vary squad.mage=0..2:0.5", "whole numbers"},
      {"tune duel.yaml --vary camps.min_size=1..4 --vary camps.max_size=3..9",
       "is above camps.max_size"},
      {"tune duel.yaml --vary squad.mage=0..2 -o duel.yaml", "already an input"},
      {"matchups even.yaml", "no squad to vary"},
      {"matchups squad.yaml --roles hero,clwon", "did you mean 'clown'?"},
      {"matchups squad.yaml --roles hero,Hero", "each only once"},
      {"matchups squad.yaml --squad-size 500", "limit of 100,000"},
      {"check duel.yaml --update", "needs the file to write"},
      {"check duel.yaml --baseline b.json", "--update makes one"},
      {"check duel.yaml --baseline even.yaml --update", "would pass for a scenario"},
      {"check duel.yaml --baseline b.json --update", "a baseline holds at most"},
      {"check duel.yaml --baseline b.json --against .", "not both"},
      {"check duel.yaml --against nowhere", "not a folder"},
      {"check duel.yaml --against . --fail-on shifty", "did you mean 'shifted'?"},
      {"check duel.yaml --fail-on shifted", "add --baseline or --against"},
  };
  for (const auto& [arguments, cause] : cases) {
    CAPTURE(arguments);
    const Output output =
        shop.run("timeout 20 balance " + arguments.substr(0, arguments.find(' ')) +
                 " --runs 1e9 -o new/r.html" + arguments.substr(arguments.find(' ')));
    CHECK(output.status == 2);
    CHECK_THAT(output.err, has_text(cause));
    CHECK(shop.list() == files);
  }
}

}  // namespace skerry
