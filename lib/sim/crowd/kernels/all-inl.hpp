// sim/crowd/kernels.cpp includes this once for each width, in a namespace that defines `Tag`. So
// the files here have no include guards, and include nothing else.
//
// Each lane is one unit, and the others are broadcast to it in the crowd's order. So a lane adds
// the same numbers in the same order whatever the width, and whoever shares its vector.

// clang-format off
#include "sim/crowd/kernels/lanes-inl.hpp"
#include "sim/crowd/kernels/nearest-inl.hpp"
#include "sim/crowd/kernels/sense-inl.hpp"
#include "sim/crowd/kernels/search-inl.hpp"
#include "sim/crowd/kernels/separate-inl.hpp"
#include "sim/crowd/kernels/steer-inl.hpp"
#include "sim/crowd/kernels/move-inl.hpp"
#include "sim/crowd/kernels/collide-inl.hpp"
// clang-format on

inline constexpr Kernels kKernels{see_flocks, sense,          separate,    steer,        move,
                                  collide,    find_attackers, find_within, measure_slack};
