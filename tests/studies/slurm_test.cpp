// balance-slurm with a stand-in for sbatch. scripts/test-cluster tries it on a real Slurm.
#include "studies/workshop.hpp"

namespace skerry {
namespace {

// It logs its options, runs the job at once unless $CANCELLED, and succeeds either way.
constexpr std::string_view kFakeSbatch = R"sh(#!/bin/sh
echo "$*" >>submitted
id=$(wc -l <submitted)
[ -n "$CANCELLED" ] || SLURM_ARRAY_TASK_ID=0 bash >"d/logs/$id.txt"
echo "$id${CLUSTER:+;$CLUSTER}"
)sh";

struct FakeCluster : Workshop {
  FakeCluster() {
    write("bin/sbatch", kFakeSbatch);
    must("chmod +x bin/sbatch");
  }

  Output submit(const std::string& variables, const std::string& arguments) const {
    return run(variables + R"( PATH="$PWD/bin:$PATH" balance-slurm --shards 1 )" + arguments +
               " --store d");
  }
};

}  // namespace

TEST_CASE("balance-slurm --wait gives the status of the check, and 3 if it never ran") {
  const FakeCluster cluster;
  const Output passed = cluster.submit("", "--wait check duel.yaml");
  CHECK(passed.status == 0);
  CHECK_THAT(passed.out, has_text("Passed"));
  CHECK(cluster.submit("", "--wait check duel.yaml --set expect.time=99").status == 1);

  const Output cancelled = cluster.submit("CANCELLED=yes", "--wait check duel.yaml");
  CHECK(cancelled.status == 3);
  CHECK_THAT(cancelled.err, has_text("cancelled"));
}

TEST_CASE("the report waits for the tasks, on their cluster, whatever options the user gives") {
  const FakeCluster cluster;
  const Output output =
      cluster.submit("CLUSTER=west", "--dependency afterok:77 -M east,west run duel.yaml");
  REQUIRE(output.status == 0);
  CHECK_THAT(output.out, has_text("Job 1 on the cluster west"));
  const std::vector<std::string> jobs = split(cluster.read("submitted"), '\n');
  REQUIRE(jobs.size() == 2);
  CHECK_THAT(jobs[0], has_text("--dependency afterok:77 -M east,west"));
  CHECK(jobs[1].ends_with("--dependency afterok:1 --kill-on-invalid-dep=yes --clusters west"));
}

}  // namespace skerry
