// Arrays that the vector kernels stream through, dozens at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

#include "core/geometry.hpp"

namespace skerry {

/// The most lanes in any vector.
inline constexpr std::uint32_t kMaxLanes = 16;

/// Starts each array on a cache line, and on a different line of its page than the last few.
/// Large arrays would otherwise all start alike, and so evict each other from one set of the cache.
template <class T>
struct StaggeredAllocator {
  using value_type = T;
  static constexpr std::size_t kLine = 64;
  static constexpr std::size_t kPage = 4096;

  static std::size_t alignment(std::size_t count) {
    return count * sizeof(T) < kPage ? kLine : kPage;
  }
  T* allocate(std::size_t count) {
    thread_local std::size_t arrays = 0;
    const std::size_t skew = arrays++ * kLine % alignment(count);
    void* start = ::operator new (count * sizeof(T) + skew, std::align_val_t{alignment(count)});
    return reinterpret_cast<T*>(static_cast<std::byte*>(start) + skew);
  }
  void deallocate(T* array, std::size_t count) {
    const std::size_t skew = reinterpret_cast<std::uintptr_t>(array) % alignment(count);
    ::operator delete (reinterpret_cast<std::byte*>(array) - skew,
                       std::align_val_t{alignment(count)});
  }
  friend bool operator==(StaggeredAllocator, StaggeredAllocator) = default;
};

using Column = std::vector<float, StaggeredAllocator<float>>;
using IntColumn = std::vector<std::int32_t, StaggeredAllocator<std::int32_t>>;

/// A column of `Vec2` or `Point2`, kept as one of x and one of y.
template <class Pair>
struct PairColumn {
  Column x;
  Column y;

  Pair operator[](std::size_t place) const { return {x[place], y[place]}; }
  void set(std::size_t place, Pair value) {
    x[place] = value.x;
    y[place] = value.y;
  }
  void resize(std::size_t length) {
    x.resize(length);
    y.resize(length);
  }
};

}  // namespace skerry
