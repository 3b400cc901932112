// Work on many threads whose results come out in order, so the thread count never shows.
#pragma once

#include <functional>

namespace skerry {

inline constexpr int kMaxThreads = 1024;

/// The cores that this process may use, given its affinity and its cgroup's CPU quota.
int available_cores();

/// From now on this thread, and those that it starts, give way to all others.
void give_way();

/// The last step of a job. These run one at a time, in the order in which the jobs were made.
using Delivery = std::function<void()>;

/// The heavy step of a job. These run side by side.
using Job = std::function<Delivery()>;

/// Calls `next_job`, one call at a time, until it returns an empty job. Only a few jobs per thread
/// are under way at once, so memory stays bounded. The earliest job's exception, from any step,
/// comes out here, after the deliveries of the jobs before it and of no others. If the system
/// allows fewer threads, it uses fewer; oneTBB would abort.
void run_in_order(int threads, const std::function<Job()>& next_job);

}  // namespace skerry
