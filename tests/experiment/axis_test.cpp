#include "experiment/studies/axis.hpp"

#include "core/errors.hpp"
#include "experiment/studies/sweep.hpp"
#include "experiment/studies/tune.hpp"
#include "experiment/studies/tuned_fields.hpp"
#include "support/catch.hpp"

namespace skerry {

TEST_CASE("--vary takes lists, ranges, names and values with commas in them") {
  using Values = std::vector<std::string>;
  const auto [text, values] = GENERATE(table<std::string, Values>({
      {"a=1,2,5", {"1", "2", "5"}},
      {" a = 10..15:2 ", {"10", "12", "14"}},
      {"a=-1..1", {"-1", "0", "1"}},
      {"a=-0.3..0.3:0.1", {"-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"}},
      {"a=1, 5..6, none", {"1", "5", "6", "none"}},
      {"a=3..3", {"3"}},
      {"a=[0.1, 0.2],{b: 1, c: 'x,]'},\"d,e\",o'neil",
       {"[0.1, 0.2]", "{b: 1, c: 'x,]'}", "\"d,e\"", "o'neil"}},
      {"a=../one.json,*1.5", {"../one.json", "*1.5"}},
      {"a=18446744073709551615,18446744073709551614",
       {"18446744073709551615", "18446744073709551614"}},
  }));
  CHECK(parse_axis(text).path == "a");
  CHECK(parse_axis(text).listed() == values);
}

TEST_CASE("--vary says what is wrong") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"a", "expected PATH=VALUES"},
      {"=1", "expected PATH=VALUES"},
      {"a=", "no values"},
      {"a=1,,2", "a value is empty"},
      {"a=5..1", "reversed"},
      {"a=1..", "expected a range"},
      {"a=1...5", "expected a range"},
      {"a=1..5:0", "above 0"},
      {"a=1..5:-1", "above 0"},
      {"a=0.1..0.5", "needs a step"},
      {"a=1,1.0", "given twice"},
      {"a=0..1:1e-300", "limit of 100,000"},
      {"a=0..1e300", "within 10^15"},
      {"Seed=1..5", "--seeds"},
  }));
  CHECK_THROWS_MATCHES(
      parse_axis(text).listed(), InputError,
      Catch::Matchers::Predicate<InputError>([&wanted = cause](const InputError& error) {
        return std::string(error.what()).find(wanted) != std::string::npos;
      }));
}

TEST_CASE("a grid has every combination, up to its limit") {
  const SweepGrid grid(parse_axes({"a=1,2", "b=x,y,z", "c=7..8"}));
  CHECK(grid.size() == 12);
  CHECK(grid.changes(9) == Assignments{"a=2", "b=y", "c=8"});
  CHECK(SweepGrid(parse_axes({"a=1..1000", "b=1..100"})).size() == 100'000);
  CHECK_THROWS_WITH(SweepGrid(parse_axes({"a=1..1000", "b=0..100"})), has_text("100,000 points"));
  CHECK_THROWS_WITH(parse_axes({"a=1", "A=2"}), has_text("given twice"));
}

TEST_CASE("tune's fields know whole numbers, steps and today's values") {
  const std::vector bases{
      BaseScenario({std::nullopt, {"roles.archer.cooldown=1.2345"}, std::nullopt})};
  const TunedFields fields(bases,
                           parse_axes({"squad.necromancer=0..3", "roles.archer.damage=9..15:2",
                                       "roles.archer.cooldown=1..2"}));
  CHECK(fields.all()[0].nearest(1.7, 0.01) == 2);
  CHECK(fields.today(0) == 0);
  CHECK(fields.all()[1].values == std::vector<double>{9, 11, 13, 15});
  CHECK(fields.today(1) == 12);
  CHECK(fields.all()[2].nearest(1.23, 0.1) == 1.2345);
  CHECK(fields.changes({0, 11, 1}) ==
        Assignments{"roles.archer.damage=11", "roles.archer.cooldown=1"});
}

TEST_CASE("targets and tolerances are read as people write them") {
  CHECK(parse_target("Win_Rate=60%").bounds.max == 0.6);
  CHECK(parse_target("margin=-0.5..0.25").bounds.min == -0.5);
  CHECK_FALSE(parse_target("time=..120").bounds.min);
  CHECK_FALSE(parse_target("time=30..").bounds.max);
  const Tolerances tolerances = Tolerances::parse({"win_rate=3%", "time=0.1"}, key_figures());
  CHECK(tolerances.of(kWinRate, 0.5) == 0.03);
  CHECK(tolerances.of(find_figure("margin"), 0.5) == 0.05);
  CHECK(tolerances.of(find_figure("time"), 40) == 4);
}

}  // namespace skerry
