#include "level/export/svg_map.hpp"

#include <fmt/format.h>

#include "island/graph.hpp"
#include "island/outlines.hpp"
#include "level/export/svg_text.hpp"
#include "os/interrupt.hpp"
#include "render/map/markers.hpp"
#include "render/map/surface.hpp"

namespace skerry {
namespace {

constexpr int kDrawnSide = 1024;  // The drawing's own units, whatever size it is shown at.

class SvgMap {
 public:
  SvgMap(const World& world, const MapStyle& style)
      : world_(world),
        island_(*world.island),
        mesh_(world.mesh()),
        style_(style),
        view_(view_of_map(mesh_, kDrawnSide)),
        coloring_(color_cells(island_, style.layer, start_of(world).cell)),
        painted_(style.layer == MapLayer::biome),
        cell_pixels_(mesh_.spacing * view_.scale),
        sway_x_(island_.seed, "sway x"),
        sway_y_(island_.seed, "sway y") {}

  std::string write(std::uint64_t seed, int side) {
    put(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
        R"(width="{0}" height="{0}" viewBox="0 0 {1} {1}" stroke-linejoin="round" stroke-linecap="round" )"
        R"(font-family="DejaVu Sans, Verdana, sans-serif" font-weight="bold">)",
        side, kDrawnSide);
    put("<title>Island {}: {}</title>", seed, name_of(style_.layer));
    put_definitions();
    if (painted_) group("sea", &SvgMap::put_sea);
    group(name_of(style_.layer), &SvgMap::put_classes);
    if (painted_) group("shading", &SvgMap::put_shading);
    if (style_.layer == MapLayer::cells) group("mesh", &SvgMap::put_mesh);
    group("shore", &SvgMap::put_shore);
    group("rivers", &SvgMap::put_rivers);
    group("routes", &SvgMap::put_routes);
    group("zones", &SvgMap::put_zones);
    put("<g id=\"marks\">\n{}</g>\n</svg>",
        svg_elements(sketch_marks(world_, view_, coloring_, style_)));
    return std::move(text_);
  }

 private:
  template <class... Values>
  void put(fmt::format_string<Values...> format, Values&&... values) {
    throw_if_interrupted();
    text_ += fmt::format(format, std::forward<Values>(values)...) + '\n';
  }

  void group(std::string_view id, void (SvgMap::*put_contents)()) {
    put(R"(<g id="{}">)", id);
    (this->*put_contents)();
    put("</g>");
  }

  // Noise moves each place the same way whichever outline passes through it, so no gap opens.
  Point2 swayed(Point2 place) const {
    const float frequency = 1.3F / mesh_.spacing;
    const Point2 moved = place + capped({sway_x_.fractal(place, frequency, 2),
                                         sway_y_.fractal(place, frequency, 2)}) *
                                     std::min(kShoreTolerance, 0.2F * mesh_.spacing);
    const auto held = [&](float at, float to) { return at == 0 || at == mesh_.size ? at : to; };
    return {held(place.x, moved.x), held(place.y, moved.y)};
  }

  std::string outline(const std::vector<Ring>& rings, bool wandering) const {
    const int parts = wandering && cell_pixels_ > 4 ? 3 : 1;
    std::string data;
    for (const Ring& ring : rings) {
      std::vector<Point2> points;
      for (std::size_t i = 0; i < ring.size(); ++i) {
        for (int part = 0; part < parts; ++part) {
          const Point2 place =
              mix(mesh_.corners[ring[i]], mesh_.corners[ring[(i + 1) % ring.size()]],
                  static_cast<float>(part) / static_cast<float>(parts));
          points.push_back(view_.to_screen(wandering ? swayed(place) : place));
        }
      }
      data += svg_path(points, true);
    }
    return data;
  }

  // The data of one path for each label.
  std::vector<std::string> outlines(std::span<const int> labels, std::size_t count,
                                    bool wandering) const {
    std::vector<std::string> paths(count);
    for (const Tract& tract : find_tracts(mesh_, labels)) {
      paths[static_cast<std::size_t>(tract.label)] += outline(tract.rings, wandering);
    }
    return paths;
  }

  void put_definitions() {
    std::vector<int> labels(mesh_.cell_count(), kNoLabel);
    for (const CellId cell : island_.land) labels[cell] = 0;
    put(R"(<defs><path id="land" d="{}"/>)", outlines(labels, 1, painted_).front());
    put(R"(<clipPath id="on-land"><use xlink:href="#land"/></clipPath>)");
    for (const auto& [id, blur] :
         {std::pair("soft", 0.42F * cell_pixels_), std::pair("softer", 12.0F)}) {
      put(R"(<filter id="{}" filterUnits="userSpaceOnUse" x="0" y="0" width="{}" height="{}">)"
          R"(<feGaussianBlur stdDeviation="{:.2f}"/></filter>)",
          id, kDrawnSide, kDrawnSide, blur);
    }
    put("</defs>");
  }

  // Wide lines along the shore make the shallows.
  void put_sea() {
    put(R"(<rect width="{0}" height="{0}" fill="{1}"/>)", kDrawnSide, to_hex(kAbyss));
    put(R"svg(<g fill="none" filter="url(#softer)">)svg");
    const auto put_band = [&](Color color, int width, float opacity) {
      put(R"(<use xlink:href="#land" stroke="{}" stroke-width="{}" opacity="{}"/>)", to_hex(color),
          width, opacity);
    };
    for (const int width : {190, 130, 80}) put_band(kShelf, width, 0.4F);
    put_band(kLagoon, 30, 1);
    put("</g>");
    put(R"(<use xlink:href="#land" fill="none" stroke="{}" stroke-width="4" opacity="0.7"/>)",
        to_hex(kFoam));
  }

  // A hairline of each fill's own colour covers the seam that anti-aliasing leaves between two.
  void put_classes() {
    const auto paths = outlines(coloring_.class_of, coloring_.classes.size(), painted_);
    for (std::size_t i = 0; i < paths.size(); ++i) {
      if (paths[i].empty() || (painted_ && static_cast<Biome>(i) == Biome::ocean)) continue;
      put(R"(<path fill="{0}" stroke="{0}" d="{1}"/>)", to_hex(coloring_.classes[i].color),
          paths[i]);
    }
  }

  // Steps of light and of shadow, blurred together.
  void put_shading() {
    constexpr int kSteps = 7;
    std::vector<int> labels(mesh_.cell_count(), kNoLabel);
    for (const CellId cell : island_.land) {
      const float light = sunlight_on(dot(slope_of(island_, cell), kLight));
      labels[cell] = kSteps + static_cast<int>(std::lround(light * kSteps));
    }
    put(R"svg(<g clip-path="url(#on-land)"><g filter="url(#soft)">)svg");
    int step = -kSteps;
    for (const std::string& path : outlines(labels, 2 * kSteps + 1, false)) {
      const double strength = 0.5 * step++ / kSteps;
      if (path.empty() || strength == 0) continue;
      put(R"(<path fill="{}" fill-opacity="{:.2f}" d="{}"/>)",
          to_hex(strength > 0 ? kSunlight : kShadow), std::abs(strength), path);
    }
    put("</g></g>");
  }

  void put_mesh() {
    for (CellId cell = 0; cell < mesh_.cell_count(); ++cell) {
      Ring ring;
      for (const Side& side : mesh_.sides[cell]) ring.push_back(side.corner);
      put(R"(<path fill="none" stroke="{}" stroke-opacity="0.3" stroke-width="{:.2f}" d="{}"/>)",
          to_hex(kShadow), cell_pixels_ / 20, outline({ring}, false));
    }
  }

  void put_shore() {
    put(R"(<use xlink:href="#land" fill="none" stroke="{}" opacity="0.55"/>)", to_hex(kShadow));
  }

  // On the painted map, a river curves from the middle of each edge to the middle of the next.
  void put_rivers() {
    const auto corner_at = [&](CornerId id) { return view_.to_screen(mesh_.corners[id]); };
    const auto put_line = [&](CornerId corner, const std::string& data) {
      put(R"(<path fill="none" stroke="{}" stroke-width="{:.1f}" d="{}"/>)", to_hex(kFreshWater),
          island_.river_width_at(corner) * view_.scale, data);
    };
    for (const River& river : island_.rivers) {
      const Point2 spring = corner_at(river.corners[0]);
      put_line(river.corners[0],
               svg_path(std::array{spring, mix(spring, corner_at(river.corners[1]), 0.5F)}, false));
    }
    for (const CornerId corner : river_corners(island_)) {
      const CornerId next = island_.corners[corner].downstream;
      if (next == kNoCorner) continue;
      const CornerId after = island_.corners[next].downstream;
      const Point2 bend = corner_at(next);
      const Point2 from = mix(corner_at(corner), bend, painted_ ? 0.5F : 0);
      const Point2 to = painted_ && after != kNoCorner ? mix(bend, corner_at(after), 0.5F) : bend;
      put_line(corner, fmt::format("M{:.1f},{:.1f}Q{:.1f},{:.1f} {:.1f},{:.1f}", from.x, from.y,
                                   bend.x, bend.y, to.x, to.y));
    }
  }

  void put_zones() {
    for (const Zone& zone : world_.zones) {
      for (const Tract& tract :
           tracts_where(mesh_, [&](CellId id) { return zone.contains(mesh_, id); })) {
        put(R"(<path fill="{0}" fill-opacity="0.2" stroke="{0}" stroke-width="3" d="{1}"/>)",
            to_hex(kFreeZoneColor), outline(tract.rings, false));
      }
      DrawList name;
      sketch_zone_name(name, view_, zone);
      text_ += svg_elements(name);
    }
  }

  void put_routes() {
    for (const Group& group : world_.groups) {
      if (group.route.size() < 2) continue;
      std::vector<Point2> stops = group.route;
      for (Point2& stop : stops) stop = view_.to_screen(stop);
      put(R"(<path fill="none" stroke="{}" stroke-width="4.5" stroke-dasharray="0.1 8.5" d="{}"/>)",
          to_hex(route_color(group.team)), svg_path(stops, true));
    }
  }

  const World& world_;
  const Island& island_;
  const Mesh& mesh_;
  MapStyle style_;
  View view_;
  Coloring coloring_;
  bool painted_;  // Otherwise every edge is where a battle has it.
  float cell_pixels_;
  Noise sway_x_;
  Noise sway_y_;
  std::string text_;
};

}  // namespace

std::string island_svg(const World& world, std::uint64_t seed, int side, const MapStyle& style) {
  return SvgMap(world, style).write(seed, side);
}

}  // namespace skerry
