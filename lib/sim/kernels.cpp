// Compiles sim/kernels/ for each instruction set, and picks one when the program runs.
#include "sim/kernels.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "sim/gather.hpp"

// Scalable vectors cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace skerry::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

namespace wide {
using Tag = hn::CappedTag<float, kMaxLanes>;
#include "sim/kernels/all-inl.hpp"
}  // namespace wide

#if HWY_MAX_BYTES > 32
namespace narrow {
using Tag = hn::CappedTag<float, kMaxLanes / 2>;
#include "sim/kernels/all-inl.hpp"
}  // namespace narrow
#else
namespace narrow = wide;
#endif

// A squad fits in half of the widest vector, where roots and divisions take half as long.
const Kernels* choose_kernels(const Crowd& crowd) {
  static constexpr Kernels kNarrowTeams = [] {
    Kernels kernels = wide::kKernels;
    kernels.sense = narrow::kKernels.sense;
    kernels.find_within = narrow::kKernels.find_within;
    return kernels;
  }();
  if (crowd.size <= narrow::kLanes) return &narrow::kKernels;
  const bool teams_fit = crowd.grids[Team::squad].all.size() <= narrow::kLanes &&
                         crowd.grids[Team::enemy].all.size() <= narrow::kLanes;
  return teams_fit ? &kNarrowTeams : &wide::kKernels;
}

}  // namespace skerry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace skerry {

HWY_EXPORT(choose_kernels);

const Kernels& kernels_for(const Crowd& crowd) {
  return *HWY_DYNAMIC_DISPATCH(choose_kernels)(crowd);
}

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

void force_vector_target(std::string_view name) {
  hwy::SetSupportedTargetsForTest(0);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    if (name == hwy::TargetName(target)) hwy::SetSupportedTargetsForTest(target);
  }
}

}  // namespace skerry
#endif
