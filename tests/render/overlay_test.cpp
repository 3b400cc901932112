#include "core/errors.hpp"
#include "render/studio.hpp"

namespace skerry {
namespace {

Overlays overlays_named(std::string_view names) {
  Overlays overlays;
  overlays.add_list(names);
  return overlays;
}

// The same moment, with and without an overlay.
class Overlaid {
 public:
  Overlaid(std::string_view names, double time, const std::string& yaml,
           const std::vector<std::string>& overrides = {})
      : plain_(yaml, overrides),
        marked_(yaml, overrides, CameraKind::follow, overlays_named(names)) {
    plain_.shoot(time);
    snapshot_ = marked_.shoot(time);
  }

  bool marks(Point2 place) const { return plain_.color_at(place) != marked_.color_at(place); }
  Color color_at(Point2 place) const { return marked_.color_at(place); }
  const UnitOverlay& unit(std::size_t index) const { return snapshot_.unit_overlays.at(index); }

 private:
  Studio plain_;
  Studio marked_;
  Snapshot snapshot_;
};

TEST_CASE("Overlays are named in a list, in any case, or all at once") {
  const Overlays two = overlays_named("Vectors, trails");
  CHECK(two.has(Overlay::vectors));
  CHECK(two.has(Overlay::trails));
  CHECK_FALSE(two.has(Overlay::cells));
  CHECK(overlays_named("all").has(Overlay::slots));
  CHECK_THROWS_WITH(overlays_named("cells,range"), has_text("did you mean 'ranges'"));
  CHECK_THROWS_AS(overlays_named(""), InputError);
}

TEST_CASE("`ranges` rings a unit at its range, and a sleeping camp at its activation radius") {
  const Overlaid frame("ranges", 0, kStill + kDummy,
                       {"roles.player.range=0.05", "groups.post.behavior=camp",
                        "groups.post.activation_radius=0.035"});
  CHECK(frame.marks({0.45F, 0.5F}));
  CHECK_FALSE(frame.marks({0.46F, 0.5F}));
  CHECK(frame.marks({0.6F, 0.415F}));
  CHECK_FALSE(frame.marks({0.6F, 0.405F}));
}

TEST_CASE("`targets` joins a unit to its target, and `states` rings it in its state's colour") {
  const std::vector<std::string> in_sight{"groups.post.at=[0.57, 0.5]", "roles.player.radius=0.002",
                                          "roles.dummy.vision=0"};
  CHECK(Overlaid("targets", 1, kStill + kDummy, in_sight).marks({0.53F, 0.5005F}));
  CHECK_FALSE(Overlaid("targets", 1, kStill + kDummy).marks({0.55F, 0.475F}));

  const Overlaid frame("states", 1, kStill + kDummy, in_sight);
  CHECK(frame.unit(0).state == State::attack);
  CHECK(frame.unit(1).state == State::idle);
  CHECK(frame.marks({0.57F + 1.35F * 0.02F, 0.5F}));
}

TEST_CASE("`vectors` draws each force at its strength") {
  // A lone charger has one force on it: `attack`, at its weight, to the left.
  const Overlaid frame("vectors", 0.5, kStill + kDummy,
                       {"groups.post={at: [0.6, 0.5], behavior: charge}",
                        "roles.dummy={speed: 1e-6, radius: 0.005, steering: {attack: 3}}"});
  CHECK(frame.unit(1).forces[Force::attack] == Vec2{-3, 0});
  CHECK(frame.marks({0.6F - 0.004F - 0.042F, 0.5F}));
  CHECK_FALSE(frame.marks({0.6F - 0.004F - 0.049F, 0.5F}));
  CHECK_FALSE(frame.marks({0.62F, 0.5F}));
}

TEST_CASE("`trails` shows where a unit has been, and `slots` where a member should be") {
  const Overlaid trail("trails", 1, kWalking);
  CHECK(trail.marks({0.53F, 0.5F}));
  CHECK_FALSE(trail.marks({0.6F, 0.5F}));

  const Overlaid slot("slots", 1, kWalking,
                      {"squad.melee=1", "roles.melee={speed: 1e-6, offset: [0, 0.03]}"});
  CHECK(distance(slot.unit(1).slot.value(), {0.58F, 0.53F}) < 0.003);
  CHECK(slot.marks({0.55F, 0.53F}));
}

TEST_CASE("`paths` goes round water, to the goal") {
  const Overlaid frame("paths", 0.1, kStill + "tick_rate: 60",
                       {"player.script=[{time: 0, move_to: [0.64, 0.5]}]",
                        "island.paint=[{circle: [0.57, 0.5, 0.04], water: true}]"});
  const std::vector<Point2>& path = frame.unit(0).path;
  REQUIRE(path.size() > 1);
  CHECK(distance(path.back(), {0.64F, 0.5F}) < kPlaceStep);
  for (const Point2 stop : path) CHECK(frame.marks(stop));
  CHECK_FALSE(frame.marks({0.57F, 0.5F}));
}

TEST_CASE("`cells` marks the corners of the mesh, and not its sites") {
  const Overlaid frame("cells", 0, kStill + "tick_rate: 60");
  const auto mesh = build_mesh(IslandSettings{});
  const CellId cell = mesh->locate({0.45F, 0.45F});
  CHECK_FALSE(frame.marks(mesh->sites[cell]));
  for (const Side& side : mesh->sides[cell]) CHECK(frame.marks(mesh->corners[side.corner]));
}

}  // namespace
}  // namespace skerry
