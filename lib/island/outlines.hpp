// The outlines of sets of cells.
#pragma once

#include <span>

#include "island/mesh.hpp"

namespace skerry {

/// A closed line of corners, with the cells on its right: so it goes clockwise on the screen round
/// the outside of a set, and anticlockwise round a hole. The first corner is not repeated.
using Ring = std::vector<CornerId>;

/// Connected cells that have one label.
struct Tract {
  int label = 0;
  std::vector<Ring> rings;  ///< The outside first.
};

inline constexpr int kNoLabel = -1;

/// `labels` is by cell. Those with `kNoLabel` are in no tract.
std::vector<Tract> find_tracts(const Mesh& mesh, std::span<const int> labels);

template <class Predicate>
std::vector<Tract> tracts_where(const Mesh& mesh, Predicate wanted) {
  std::vector<int> labels(mesh.cell_count());
  for (CellId cell = 0; cell < mesh.cell_count(); ++cell) {
    labels[cell] = wanted(cell) ? 0 : kNoLabel;
  }
  return find_tracts(mesh, labels);
}

}  // namespace skerry
