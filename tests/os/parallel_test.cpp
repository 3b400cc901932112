#include "os/parallel.hpp"

#include <numeric>

#include "core/errors.hpp"
#include "support/catch.hpp"

namespace skerry {

TEST_CASE("deliveries come in the order of the jobs") {
  std::vector<int> delivered;
  int next = 0;
  run_in_order(GENERATE(1, 2, 7), [&]() -> Job {
    if (next == 500) return {};
    return [&, job = next++]() -> Delivery { return [&, job] { delivered.push_back(job); }; };
  });
  std::vector<int> expected(500);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK(delivered == expected);
}

TEST_CASE("a job's exception ends the work, and keeps its type") {
  const auto failing_job = []() -> Job { return []() -> Delivery { throw InputError("no"); }; };
  CHECK_THROWS_AS(run_in_order(2, failing_job), InputError);
}

}  // namespace skerry
