#include "studies/workshop.hpp"

namespace skerry {

TEST_CASE("the walk-through's commands work, and its story holds") {
  const Workshop shop;
  const Output output = shop.run(
      R"(awk '/^```/ { copying = $0 == "```sh"; next } copying' "$SOURCE/docs/walkthrough.md" >steps)"
      " && sh -e steps");
  CAPTURE(output.err);
  CHECK(output.status == 0);
  for (const char* claim :
       {"underpriced: the best squad", "roles.archer.damage matters most", "is shifted: win rate -",
        "< Archer,20,", "Met, with", "2 identical", "FAILED: "}) {
    CHECK_THAT(output.out, has_text(claim));
  }
}

TEST_CASE("the examples in each study's help work") {
  const std::string study = GENERATE("explain", "compare", "sweep", "sensitivity", "tune",
                                     "matchups", "duels", "skill", "check");
  const Workshop shop;
  for (const std::string name : {"first-fight", "patrol", "waves"}) {
    REQUIRE(std::filesystem::exists(source_path("configs/" + name + ".yaml")));
    shop.write("configs/" + name + ".yaml",
               "{extends: ../squad.yaml, expect: {margin: {min: -1}}}");
  }
  const std::string help = shop.must("balance " + study + " --help");
  for (const std::string& example : split(help.substr(help.find("Examples:\n") + 10), '\n')) {
    if (example.empty()) continue;
    const Output output =
        shop.run(example + (study == "sensitivity" ? " --samples 8" : "") + " --runs 4");
    CAPTURE(example, output.err);
    CHECK(output.status <= (study == "tune" ? 1 : 0));  // So few runs may miss a target.
    CHECK_FALSE(output.out.empty());
  }
}

}  // namespace skerry
