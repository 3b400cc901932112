// Include this before Highway's own headers.
//
// Highway's run-time dispatch lives in its shared library, which spends some 6 ms calibrating a
// timer whenever a program starts: longer than most battles take. So we use its headers alone.
#pragma once

#include "core/vector_target.hpp"

// Scalable vectors cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

/// The version of a function for the chosen target. Use it where `HWY_ONCE` is true.
#define SKERRY_DISPATCH(function)                        \
  (*[]() -> decltype(&HWY_STATIC_DISPATCH(function)) {   \
    switch (chosen_vector_target()) {                    \
      case HWY_AVX3: return HWY_CHOOSE_AVX3(function);   \
      case HWY_AVX2: return HWY_CHOOSE_AVX2(function);   \
      case HWY_SSE4: return HWY_CHOOSE_SSE4(function);   \
      case HWY_SSSE3: return HWY_CHOOSE_SSSE3(function); \
      default: return &HWY_STATIC_DISPATCH(function);    \
    }                                                    \
  }())
