// Tools for searching a mesh. All break ties by id, so that no result depends on the library.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "island/mesh.hpp"

namespace skerry {

/// The bits of floats from 0 up sort as the floats do, so one comparison orders both fields.
inline std::uint64_t ordered_pair(float cost, std::uint32_t id) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32 | id;
}

/// A bool that a vector does not pack into bits.
struct Flag {
  bool value = false;

  /// Whether it was down.
  bool raise() { return !std::exchange(value, true); }
};

/// The queue of Dijkstra's algorithm. Costs must not be negative.
class Frontier {
 public:
  struct Entry {
    float cost;
    std::uint32_t node;
  };

  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }
  void reserve(std::size_t count) { heap_.reserve(count); }

  void push(float cost, std::uint32_t node) {
    heap_.push_back(ordered_pair(cost, node));
    std::ranges::push_heap(heap_, std::greater());
  }

  Entry top() const {
    return {std::bit_cast<float>(static_cast<std::uint32_t>(heap_.front() >> 32)),
            static_cast<std::uint32_t>(heap_.front())};
  }

  Entry pop() {
    const Entry cheapest = top();
    std::ranges::pop_heap(heap_, std::greater());
    heap_.pop_back();
    return cheapest;
  }

 private:
  std::vector<std::uint64_t> heap_;
};

/// Spreads breadth first from the cells in `queue`, adding each neighbour for which
/// `enter(from, to)` is true. `enter` must refuse a cell that it has taken before.
template <class Enter>
void flood(const Mesh& mesh, std::vector<CellId>& queue, Enter enter) {
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const CellId from = queue[next];
    mesh.for_each_neighbor(from, [&](CellId to) {
      if (enter(from, to)) queue.push_back(to);
    });
  }
}

/// The same, but twice as fast if `enter` has no branch either. That may be asked about `from`
/// itself, and must not look at `queue`.
template <class Enter>
void flood_without_branches(const Mesh& mesh, std::vector<CellId>& queue, Enter enter) {
  std::size_t end = queue.size();
  for (std::size_t next = 0; next < end; ++next) {
    const CellId from = queue[next];
    if (const std::size_t room = end + mesh.around[from].size(); room > queue.size()) {
      queue.resize(2 * room);
    }
    mesh.for_each_around(from, [&](CellId to) {
      queue[end] = to;
      end += static_cast<std::size_t>(enter(from, to));
    });
  }
  queue.resize(end);
}

/// Those of the ids below `count` that are wanted, in order.
template <class Predicate>
std::vector<std::uint32_t> ids_where(std::size_t count, Predicate wanted) {
  std::vector<std::uint32_t> ids(count);
  std::size_t end = 0;
  for (std::uint32_t id = 0; id < count; ++id) {
    ids[end] = id;
    end += static_cast<std::size_t>(wanted(id));
  }
  ids.resize(end);
  return ids;
}

template <class Predicate>
std::vector<CellId> cells_where(const Mesh& mesh, Predicate wanted) {
  return ids_where(mesh.cell_count(), wanted);
}

template <class T>
std::vector<T> gather(const std::vector<T>& values, std::span<const std::uint32_t> ids) {
  std::vector<T> picked(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) picked[i] = values[ids[i]];
  return picked;
}

/// The cell with the highest score above minus infinity, or none.
template <class Score>
CellId best_cell(const Mesh& mesh, Score score) {
  CellId best = kNoCell;
  float highest = -kInfinity;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (const float value = score(cell); value > highest) {
      highest = value;
      best = cell;
    }
  }
  return best;
}

/// The straight distance from each site to the nearest source's, to within a few per cent.
/// Without sources it is infinite.
std::vector<float> distances_from(const Mesh& mesh, const std::vector<CellId>& sources);

/// The same, and quicker if the sources are many, given those of them that touch other cells.
std::vector<float> distances_from(const Mesh& mesh, std::span<const CellId> sources,
                                  std::vector<CellId> outermost);

/// Sorts ids by `values[id]`, lowest first; equals keep their order.
void sort_by_value(std::vector<std::uint32_t>& ids, std::span<const float> values);

}  // namespace skerry
