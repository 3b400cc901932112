// Compiles sim/crowd/kernels/ for each instruction set, and picks one when the program runs.
#include "sim/crowd/kernels.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "core/highway.hpp"
#include "sim/systems/steering.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/crowd/kernels.cpp"
#include <hwy/foreach_target.h>  // Includes this file again for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace skerry::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

namespace wide {
using Tag = hn::CappedTag<float, kMaxLanes>;
#include "sim/crowd/kernels/all-inl.hpp"
}  // namespace wide

#if HWY_MAX_BYTES > 32
namespace narrow {
using Tag = hn::CappedTag<float, kMaxLanes / 2>;
#include "sim/crowd/kernels/all-inl.hpp"
}  // namespace narrow
#else
namespace narrow = wide;
#endif

// A squad fits in half of the widest vector, where roots and divisions take half as long.
const Kernels* choose_kernels(const Crowd& crowd) {
  static constexpr Kernels kNarrowTeams = [] {
    Kernels kernels = wide::kKernels;
    kernels.sense = narrow::kKernels.sense;
    kernels.separate = narrow::kKernels.separate;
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

const Kernels& kernels_for(const Crowd& crowd) { return *SKERRY_DISPATCH(choose_kernels)(crowd); }

}  // namespace skerry
#endif
