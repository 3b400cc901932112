#include "level/search/search.hpp"

#include "core/errors.hpp"
#include "report/islands.hpp"
#include "support/catch.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

SearchResult search(const Query& query, int threads = 1) {
  static const PreparedScenario prepared(scenario_from("island: {cells: 500}"));
  return search_islands(prepared, Seeds::parse("300..399,5,3"), query, threads, [] {});
}

std::vector<std::uint64_t> seeds_of(std::span<const IslandRow> islands) {
  std::vector<std::uint64_t> seeds;
  for (const IslandRow& island : islands) seeds.push_back(island.seed);
  return seeds;
}

double value_of(const IslandRow& island, std::string_view name) {
  return island[find_statistic(name, "")];
}

TEST_CASE("A criterion reads as people type it") {
  const auto [text, meaning] = GENERATE(table<std::string, std::string>({
      {"camps>=12", "camps>=12"},
      {"  Camps >= +12.0 ", "camps>=12"},
      {"'lakes==0'", "lakes=0"},
      {"forest < 7 %", "forest<0.07"},
      {"tour>2, lakes!=1 AND camps<=9 && land=.5", "tour>2lakes!=1camps<=9land=0.5"},
  }));
  std::string read;
  for (const Criterion& criterion : parse_criteria(text)) read += criterion.text();
  CHECK(read == meaning);
}

TEST_CASE("A wrong criterion is refused with its cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"", "expected a comparison"},
      {"camp>=12", "did you mean 'camps'"},
      {"camps=>12", "but found '=>'"},
      {"camps>=", "expected a number"},
      {"camps>=nan", "expected a number"},
      {"forest>20", "a share from 0 to 1"},
      {"forest>0,2", "a point for decimals"},
      {"3<camps<9", "join comparisons"},
  }));
  CHECK_THROWS_AS(parse_criteria(text), InputError);
  CHECK_THROWS_WITH(parse_criteria(text), has_text(cause));
  CHECK_THROWS_WITH(parse_ranking("tour:up"), has_text("asc or desc"));
}

TEST_CASE("Each comparison treats its bound as its sign says") {
  const auto [sign, outcomes] = GENERATE(table<std::string, std::string>(
      {{">=", "nyy"}, {">", "nny"}, {"<=", "yyn"}, {"<", "ynn"}, {"=", "nyn"}, {"!=", "yny"}}));
  const Criterion criterion = parse_criteria("camps" + sign + "5").at(0);
  std::string found;
  for (const double value : {4, 5, 6}) {
    found += criterion.holds(value) ? 'y' : 'n';
    CHECK((criterion.shortfall(value) == 0) == criterion.holds(value));
  }
  CHECK(found == outcomes);
}

TEST_CASE("A search keeps what sorting the whole list by hand would") {
  const int threads = GENERATE(1, 3);
  std::vector<IslandRow> all = search({}).islands;
  REQUIRE(all.size() == 102);
  CHECK(all.back().seed == 3);
  std::erase_if(all, [](const IslandRow& island) { return value_of(island, "lakes") < 2; });
  REQUIRE(all.size() > 12);

  Query query{parse_criteria("lakes>=2"), {}, {}};
  CHECK(seeds_of(search(query, threads).islands) == seeds_of(all));
  query.top = 5;
  const SearchResult first = search(query, threads);
  CHECK(seeds_of(first.islands) == seeds_of(std::span(all).first(5)));
  CHECK(first.searched == all[4].seed - 299);  // It stops at the fifth.

  const bool ascending = GENERATE(false, true);
  query.ranking = parse_ranking(ascending ? "camps:asc" : "camps");
  std::ranges::stable_sort(all, {}, [&](const IslandRow& island) {
    return value_of(island, "camps") * (ascending ? 1 : -1);
  });
  const SearchResult best = search(query, threads);
  CHECK(seeds_of(best.islands) == seeds_of(std::span(all).first(5)));
  CHECK(best.islands[0].values == all[0].values);
  CHECK(best.matched == all.size());
}

TEST_CASE("Without a match, a search says how near the nearest came") {
  const auto tour = [](const IslandRow& island) { return value_of(island, "tour"); };
  const IslandRow longest = std::ranges::max(search({}).islands, {}, tour);
  const SearchResult result = search({parse_criteria("tour>50,cells=500"), {}, {}});
  CHECK(result.islands.empty());
  CHECK(result.nearest.value().seed == longest.seed);
  CHECK(result.records[0].met_by == 0);
  CHECK(result.records[0].most == tour(longest));
  CHECK(result.records[1].met_by == 102);
  CHECK_THAT(nearest_miss_text(result),
             has_text("none of 102 islands has tour>50 and cells=500; the nearest is seed " +
                      std::to_string(longest.seed)));
}

}  // namespace
}  // namespace skerry
