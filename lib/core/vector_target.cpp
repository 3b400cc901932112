#include "core/vector_target.hpp"

#include <atomic>

#include "core/highway.hpp"
// After our settings for it.
#include <hwy/targets.h>

namespace skerry {
namespace {

// The features are those that Highway compiles each target for.
std::vector<std::int64_t> usable_targets() {
  std::vector<std::int64_t> targets;
#if HWY_ARCH_X86
  const bool ssse3 = __builtin_cpu_supports("ssse3");
  const bool sse4 = ssse3 && __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("pclmul") &&
                    __builtin_cpu_supports("aes");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("bmi") && __builtin_cpu_supports("fma");
  const bool avx3 = avx2 && __builtin_cpu_supports("avx512f") &&
                    __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                    __builtin_cpu_supports("avx512bw");
  if (avx3) targets.push_back(HWY_AVX3);
  if (avx2) targets.push_back(HWY_AVX2);
  if (sse4) targets.push_back(HWY_SSE4);
  if (ssse3) targets.push_back(HWY_SSSE3);
#endif
  // A lower bit is a better target, and the static one is what the whole program is compiled for.
  std::erase_if(targets, [](std::int64_t target) {
    return (target & HWY_TARGETS) == 0 || target >= HWY_STATIC_TARGET;
  });
  targets.push_back(HWY_STATIC_TARGET);
  return targets;
}

std::atomic<std::int64_t>& target_in_use() {
  static std::atomic<std::int64_t> target = usable_targets().front();
  return target;
}

}  // namespace

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

void force_vector_target(std::string_view name) {
  target_in_use() = usable_targets().front();
  for (const std::int64_t target : usable_targets()) {
    if (name == hwy::TargetName(target)) target_in_use() = target;
  }
}

std::int64_t chosen_vector_target() { return target_in_use().load(std::memory_order_relaxed); }

}  // namespace skerry
