#include <fmt/format.h>

#include <functional>
#include <ranges>
#include <set>

#include "render/map/map_key.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

// Lays entries out in centred rows, as words are. All measures are in the lettering's size.
class Legend {
 public:
  Legend(DrawList& list, const View& view)
      : sketch_(list), side_(static_cast<float>(view.width)), em_(std::max(side_ / 96, 8.0F)) {}

  void add_swatch(Color color, const std::string& label) {
    add(1, label, [=, this](Point2 left) { block(left, 1, 0.2F, color); });
  }

  void add_badge(const Badge& badge) {
    add(1.4F, badge.meaning, [&](Point2 left) {
      sketch_disc(sketch_, left + Vec2{0.7F * em_, 0}, 0.7F * em_, badge);
    });
  }

  void add_dots(Color color, const std::string& label) {
    add(1.6F, label, [=, this](Point2 left) {
      for (const float x : {0.2F, 0.8F, 1.4F}) {
        sketch_.disc(left + Vec2{x * em_, 0}, em_ / 5, {color});
      }
    });
  }

  // Each number stands on the step that starts at it.
  void add_scale(const Coloring& coloring) {
    constexpr float kStep = 0.9F;
    const auto steps = std::ranges::count(coloring.classes, true, &Coloring::Class::is_step);
    if (steps == 0) return;
    add(kStep * static_cast<float>(steps), coloring.title, [&](Point2 left) {
      const auto for_each_step = [&](auto draw) {
        Point2 at = left;
        for (const Coloring::Class& step : coloring.classes) {
          if (step.is_step) draw(std::exchange(at, at + Vec2{kStep * em_, 0}), step);
        }
      };
      for_each_step([&](Point2 at, auto& step) { block(at, kStep + 0.15F, 0, step.color, 1.3F); });
      for_each_step([&](Point2 at, auto& step) {
        const Ink ink{step.color.green > 140 ? rgb(0x14181f) : kWhite};
        sketch_.text(at + Vec2{0.2F * em_, 0}, step.label, {0.9F * em_, ink});
      });
    });
  }

  void add_ruler(float length, float pixels) {
    add(pixels / em_, fmt::format("{:.3g}", length), [=, this](Point2 left) {
      block(left, pixels / em_, 0, kWhite, 0.16F);
      for (const float x : {0.0F, pixels - 0.14F * em_}) {
        block(left + Vec2{x, 0}, 0.14F, 0, kWhite, 0.7F);
      }
    });
  }

  float height() const { return (kRowHeight * static_cast<float>(rows_.size()) + 0.5F) * em_; }

  void draw(float top) {
    sketch_.box({{-1, top}, {side_ + 1, top + height()}}, 0, {rgb(0x101826), 0.8F});
    float y = top + (0.25F + kRowHeight / 2) * em_;
    for (const Row& row : rows_) {
      Point2 left{(side_ - row.width + kGap * em_) / 2, y};
      for (const Entry& entry : row.entries) {
        entry.draw(left);
        left.x += entry.width;
      }
      y += kRowHeight * em_;
    }
  }

 private:
  static constexpr float kRowHeight = 1.6F;
  static constexpr float kGap = 1.2F;

  struct Entry {
    float width;
    std::function<void(Point2)> draw;
  };
  struct Row {
    float width = 0;
    std::vector<Entry> entries;
  };

  void block(Point2 left, float width, float rounding, Color color, float height = 1) {
    sketch_.box({left - Vec2{0, height / 2 * em_}, left + Vec2{width, height / 2} * em_},
                rounding * em_, {color});
  }

  void add(float symbol_width, const std::string& label,
           const std::function<void(Point2)>& symbol) {
    const float indent = (symbol_width + 0.45F) * em_;
    const float width = indent + text_width(label, em_) + kGap * em_;
    if (rows_.empty() || rows_.back().width + width > side_) rows_.emplace_back();
    rows_.back().width += width;
    rows_.back().entries.push_back(
        {width, [=, this](Point2 left) {
           symbol(left);
           sketch_.text(left + Vec2{indent, 0}, label, {em_, {rgb(0xe8ecf2)}});
         }});
  }

  DrawList& sketch_;
  float side_;
  float em_;
  std::vector<Row> rows_;
};

// How much of interest lies between two values of y.
int count_hidden(const World& world, std::span<const Badge> badges, float from, float to) {
  constexpr int kCellsPerBadge = 1'000'000;
  const auto is_under = [&](Point2 place) { return from <= place.y && place.y <= to; };
  int hidden = 0;
  for (const CellId cell : world.island->land) hidden += is_under(world.mesh().sites[cell]) ? 1 : 0;
  const bool hides_badge = std::ranges::any_of(badges, is_under, &Badge::place);
  return hidden + (hides_badge ? kCellsPerBadge : 0);
}

}  // namespace

void sketch_legend(DrawList& list, const View& view, const World& world, const Coloring& coloring,
                   std::span<const Badge> badges) {
  constexpr int kSmallestMap = 480;
  if (view.width < kSmallestMap) return;
  Legend legend(list, view);
  legend.add_scale(coloring);
  for (const int used : std::set(coloring.class_of.begin(), coloring.class_of.end())) {
    const Coloring::Class& entry = coloring.classes[static_cast<std::size_t>(used)];
    if (!entry.is_step) legend.add_swatch(entry.color, entry.label);
  }
  if (!world.island->rivers.empty()) legend.add_swatch(kFreshWater, "river");
  std::set<std::string_view> explained;
  for (const Badge& badge : std::views::reverse(badges)) {
    if (explained.insert(badge.meaning).second) legend.add_badge(badge);
  }
  const auto walks = [](const Group& group) { return !group.route.empty(); };
  if (const auto patrol = std::ranges::find_if(world.groups, walks); patrol != world.groups.end()) {
    legend.add_dots(route_color(patrol->team), "route");
  }
  if (!world.zones.empty()) legend.add_swatch(kFreeZoneColor, "zone");
  const float size = world.mesh().size;
  legend.add_ruler(size / 10, size / 10 * view.scale);

  const float depth = (legend.height() + 12 * view.ui_scale()) / view.scale;
  const bool on_top =
      count_hidden(world, badges, 0, depth) < count_hidden(world, badges, size - depth, size);
  legend.draw(on_top ? 0 : static_cast<float>(view.height) - legend.height());
}

}  // namespace skerry
