#include "island/outlines.hpp"

#include "support/catch.hpp"

namespace skerry {

TEST_CASE("outlines go clockwise round their cells, and anticlockwise round holes") {
  const Mesh mesh = build_mesh(2000, 1, 1);
  // A ring, a disc inside it, and a strip along the edge of the map.
  const auto wanted = [&](CellId cell) {
    const float radius = distance(mesh.sites[cell], {0.5F, 0.5F});
    return radius < 0.1F || (radius > 0.2F && radius < 0.3F) || mesh.sites[cell].y > 0.9F;
  };
  const std::vector<Tract> tracts = tracts_where(mesh, wanted);
  REQUIRE(tracts.size() == 3);
  const auto area_in = [&](const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      twice += cross(mesh.corners[ring[i]] - Point2{},
                     mesh.corners[ring[(i + 1) % ring.size()]] - Point2{});
    }
    return Approx(twice / 2).margin(0.006);
  };
  REQUIRE(tracts[0].rings.size() == 2);
  CHECK(area_in(tracts[0].rings[0]) == 3.1416 * 0.3 * 0.3);
  CHECK(area_in(tracts[0].rings[1]) == -3.1416 * 0.2 * 0.2);
  REQUIRE(tracts[1].rings.size() == 1);
  CHECK(area_in(tracts[1].rings[0]) == 3.1416 * 0.1 * 0.1);
  CHECK(area_in(tracts[2].rings.at(0)) == 0.1);
}

}  // namespace skerry
