#include "os/parallel.hpp"

#include <memory>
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

TEST_CASE("the earliest failure comes out, after the deliveries before it, and nothing is kept") {
  const int threads = GENERATE(1, 2, 7);
  const std::string failing_step = GENERATE("make", "work", "deliver");
  const auto reach = [&](const std::string& step, int job) {
    if (step == failing_step && job >= 40) throw InputError(std::to_string(job));
  };
  const auto delivered = std::make_shared<int>(0);
  int next = 0;
  const auto next_job = [&]() -> Job {
    reach("make", next);
    return [&, job = next++]() -> Delivery {
      reach("work", job);
      return [&reach, job, delivered] {
        reach("deliver", job);
        ++*delivered;
      };
    };
  };
  CHECK_THROWS_WITH(run_in_order(threads, next_job), "40");
  CHECK(*delivered == 40);
  CHECK(delivered.use_count() == 1);
}

}  // namespace skerry
