#include "os/parallel.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <exception>
#include <filesystem>
#include <fstream>
#include <string>

#include "os/interrupt.hpp"

namespace skerry {
namespace {

double cores_in_quota(std::istream& quota_file, std::istream& period_file) {
  double quota = 0;
  double period = 0;
  const bool limited = quota_file >> quota && period_file >> period && quota > 0 && period > 0;
  return limited ? quota / period : kMaxThreads;
}

// oneTBB honours affinity but not quotas, which is how containers limit a job.
double cgroup_cores() {
  const std::filesystem::path root = "/sys/fs/cgroup";
  std::ifstream v1_quota(root / "cpu/cpu.cfs_quota_us");
  std::ifstream v1_period(root / "cpu/cpu.cfs_period_us");
  double cores = cores_in_quota(v1_quota, v1_period);

  std::filesystem::path group;
  std::ifstream membership("/proc/self/cgroup");
  for (std::string line; std::getline(membership, line);) {
    if (line.starts_with("0::/")) group = line.substr(4);
  }
  for (;; group = group.parent_path()) {
    std::ifstream v2(root / group / "cpu.max");
    cores = std::min(cores, cores_in_quota(v2, v2));
    if (!group.has_relative_path()) return cores;
  }
}

}  // namespace

int available_cores() {
  return std::min(tbb::info::default_concurrency(), static_cast<int>(std::ceil(cgroup_cores())));
}

void run_in_order(int threads, const std::function<Job()>& next_job) {
  constexpr std::size_t kJobsPerThread = 4;
  const auto count = static_cast<std::size_t>(threads);
  // Without this, oneTBB gives no more threads than there are cores.
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism, count);

  // An exception travels down the pipeline as a delivery. Thrown through it, it would leak those
  // that wait there, and which of two came out would depend on timing.
  std::atomic<bool> failing = false;
  std::exception_ptr first_failure;
  const auto failure = [&]() -> Delivery {
    failing = true;
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  };
  const auto make = [&](tbb::flow_control& control) -> Job {
    try {
      Job job;
      if (!failing) {
        throw_if_interrupted();
        job = next_job();
      }
      if (!job) control.stop();
      return job;
    } catch (...) {
      return [delivery = failure()] { return delivery; };
    }
  };
  const auto work = [&](const Job& job) {
    try {
      return job();
    } catch (...) {
      return failure();
    }
  };
  const auto deliver = [&](const Delivery& delivery) {
    try {
      if (!first_failure) delivery();
    } catch (...) {
      failing = true;
      first_failure = std::current_exception();
    }
  };
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_pipeline(
        count * kJobsPerThread,
        tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, make) &
            tbb::make_filter<Job, Delivery>(tbb::filter_mode::parallel, work) &
            tbb::make_filter<Delivery, void>(tbb::filter_mode::serial_in_order, deliver));
  });
  if (first_failure) std::rethrow_exception(first_failure);
}

}  // namespace skerry
