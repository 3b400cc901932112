#include "island/outlines.hpp"

#include "island/graph.hpp"

namespace skerry {
namespace {

class RingTracer {
 public:
  RingTracer(const Mesh& mesh, std::span<const int> labels)
      : mesh_(mesh), labels_(labels), traced_(mesh.sides.all().size()) {}

  void trace_from(CellId cell, std::vector<Ring>& rings) {
    for (const Side& side : mesh_.sides[cell]) {
      if (is_outer(cell, side) && !traced(side).value) rings.push_back(trace(cell, &side));
    }
  }

 private:
  bool is_outer(CellId cell, const Side& side) const {
    return side.neighbor == kNoCell || labels_[side.neighbor] != labels_[cell];
  }

  Flag& traced(const Side& side) {
    return traced_[static_cast<std::size_t>(&side - mesh_.sides.all().data())];
  }

  // At the end of each side, it turns through the set's own cells until it meets the outside.
  Ring trace(CellId cell, const Side* side) {
    Ring ring;
    while (traced(*side).raise()) {
      ring.push_back(side->corner);
      const CornerId end = mesh_.end_of(cell, *side);
      const auto leaving = [&] {
        return &*std::ranges::find(mesh_.sides[cell], end, &Side::corner);
      };
      for (side = leaving(); !is_outer(cell, *side); side = leaving()) cell = side->neighbor;
    }
    return ring;
  }

  const Mesh& mesh_;
  std::span<const int> labels_;
  std::vector<Flag> traced_;  // By side.
};

double signed_area(const Mesh& mesh, const Ring& ring) {
  const Point2 origin = mesh.corners[ring.front()];
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    twice += cross(mesh.corners[ring[i - 1]] - origin, mesh.corners[ring[i]] - origin);
  }
  return twice / 2;
}

}  // namespace

std::vector<Tract> find_tracts(const Mesh& mesh, std::span<const int> labels) {
  RingTracer tracer(mesh, labels);
  std::vector<Tract> tracts;
  std::vector<Flag> seen(mesh.cell_count());
  std::vector<CellId> members;
  for (CellId first = 0; first < mesh.cell_count(); ++first) {
    if (labels[first] == kNoLabel || !seen[first].raise()) continue;
    members.assign(1, first);
    flood(mesh, members,
          [&](CellId from, CellId to) { return labels[to] == labels[from] && seen[to].raise(); });
    std::vector<Ring> rings;
    for (const CellId cell : members) tracer.trace_from(cell, rings);
    const auto area = [&](const Ring& ring) { return signed_area(mesh, ring); };
    std::iter_swap(rings.begin(), std::ranges::max_element(rings, {}, area));
    tracts.push_back({labels[first], std::move(rings)});
  }
  return tracts;
}

}  // namespace skerry
