// sim/kernels.cpp includes this once for each width, in a namespace that defines `Tag`. So the
// files here have no include guards, and include nothing else.
//
// Each lane is one unit, and the others are broadcast to it in the crowd's order. So a lane adds
// the same numbers in the same order whatever the width, and whoever shares its vector.

// clang-format off
#include "sim/kernels/lanes-inl.hpp"
#include "sim/kernels/flock-inl.hpp"
#include "sim/kernels/nearest-inl.hpp"
#include "sim/kernels/sense-inl.hpp"
#include "sim/kernels/select-inl.hpp"
#include "sim/kernels/steer-inl.hpp"
#include "sim/kernels/move-inl.hpp"
#include "sim/kernels/collide-inl.hpp"
// clang-format on

inline constexpr Kernels kKernels{sense,         steer,          move,        collide,
                                  find_deciders, find_attackers, find_within, measure_shift};
