#include "os/parallel.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <exception>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "os/interrupt.hpp"

namespace skerry {
namespace {

double cores_in_quota(std::istream& quota_file, std::istream& period_file) {
  double quota = 0;
  double period = 0;
  const bool limited = quota_file >> quota && period_file >> period && quota > 0 && period > 0;
  return limited ? quota / period : kMaxThreads;
}

// Containers limit a job by a quota.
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

class Pipeline {
 public:
  Pipeline(std::size_t window, const std::function<Job()>& next_job)
      : next_job_(next_job), finished_(window) {}

  // Any number of threads may call it. It returns when no job is left to start.
  void work() {
    std::size_t index = 0;
    while (const Job job = start(index)) {
      try {
        finish(index, job());
      } catch (...) {
        finish(index, failure());
      }
    }
  }

  void rethrow_failure() const {
    if (first_failure_) std::rethrow_exception(first_failure_);
  }

 private:
  // An exception waits its turn as a delivery, so that which of two comes out is not up to timing.
  static Delivery failure() {
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  }

  Job start(std::size_t& index) {
    const std::scoped_lock starting(start_mutex_);
    {
      std::unique_lock lock(mutex_);
      has_room_.wait(lock, [&] { return started_ - delivered_ < finished_.size(); });
      if (is_over_ || first_failure_) return {};
      index = started_++;
    }
    is_over_ = true;
    try {
      throw_if_interrupted();
      Job job = next_job_();
      is_over_ = !job;
      if (job) return job;
      return [] { return [] {}; };
    } catch (...) {
      return [delivery = failure()] { return delivery; };
    }
  }

  // Whoever finds the next delivery ready makes it.
  void finish(std::size_t index, Delivery delivery) {
    std::unique_lock lock(mutex_);
    finished_[index % finished_.size()] = std::move(delivery);
    while (const Delivery next = std::exchange(finished_[delivered_ % finished_.size()], {})) {
      std::exception_ptr error = first_failure_;
      lock.unlock();
      try {
        if (!error) next();
      } catch (...) {
        error = std::current_exception();
      }
      lock.lock();
      first_failure_ = error;
      ++delivered_;
      has_room_.notify_one();
    }
  }

  const std::function<Job()>& next_job_;
  std::mutex start_mutex_;
  bool is_over_ = false;

  std::mutex mutex_;
  std::condition_variable has_room_;
  std::vector<Delivery> finished_;  ///< A ring, with a place for each job under way.
  std::size_t started_ = 0;
  std::size_t delivered_ = 0;
  std::exception_ptr first_failure_;
};

}  // namespace

void give_way() { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), PRIO_MAX); }

int available_cores() {
  auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef CPU_COUNT
  if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    cores = CPU_COUNT(&allowed);
  }
#endif
  return std::clamp(cores, 1, static_cast<int>(std::ceil(cgroup_cores())));
}

void run_in_order(int threads, const std::function<Job()>& next_job) {
  constexpr std::size_t kJobsPerThread = 4;
  Pipeline pipeline(kJobsPerThread * static_cast<std::size_t>(threads), next_job);
  std::vector<std::jthread> helpers;
  try {
    while (std::ssize(helpers) + 1 < threads) helpers.emplace_back([&] { pipeline.work(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): those that started will do.
  }
  pipeline.work();
  helpers.clear();
  pipeline.rethrow_failure();
}

}  // namespace skerry
