// Tools for searching a mesh. All break ties by id, so that no result depends on the library.
#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "island/mesh.hpp"

namespace skerry {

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

  // The bits of such floats sort as the floats do, so one integer comparison orders both fields.
  void push(float cost, std::uint32_t node) {
    heap_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32 | node);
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

template <class Predicate>
std::vector<CellId> cells_where(const Mesh& mesh, Predicate wanted) {
  std::vector<CellId> cells;
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    if (wanted(cell)) cells.push_back(cell);
  }
  return cells;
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

/// The straight distance from each site to the nearest source's, to within about a cell.
/// Without sources it is infinite.
std::vector<float> distances_from(const Mesh& mesh, std::vector<CellId> sources);

/// Sorts ids by `values[id]`, lowest first; equals keep their order.
void sort_by_value(std::vector<std::uint32_t>& ids, std::span<const float> values);

}  // namespace skerry
