#include "render/frame/hud.hpp"

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "render/canvas/text.hpp"
#include "render/frame/units.hpp"
#include "render/map/markers.hpp"

namespace skerry {
namespace {

// Lays out in the pixels of a frame of 720 rows, whatever the real size.
struct Layout {
  Canvas* canvas;
  float ui;
  float width;
  float height;

  Point2 at(float x, float y) const { return {x * ui, y * ui}; }
  Box box(float x, float y, float across, float down) const {
    return {at(x, y), at(x + across, y + down)};
  }
  void panel(float x, float y, float across, float down) const {
    canvas->box(box(x, y, across, down), 8 * ui, kHudPanel);
  }
  void text(float x, float y, std::string_view line, TextStyle style) const {
    style.size *= ui;
    draw_text(*canvas, at(x, y), line, style);
  }
};

constexpr float kPadding = 12;

std::string objective_text(const Stage& stage, const Scene& scene) {
  switch (stage.objective) {
    case Objective::survive: return "Survive until " + clock_text(stage.time_limit);
    case Objective::capture: {
      const auto held =
          std::ranges::count(scene.zones, std::optional(Team::squad), &ZoneStatus::owner);
      return fmt::format("Capture: {} of {}", held, count_of(scene.zones.size(), "zone"));
    }
    case Objective::clear: break;
  }
  return fmt::format("Clear: {} left",
                     count_of(static_cast<std::uint64_t>(scene.targets_left), "group"));
}

// A line for each member of a small team, or else one for them all.
std::vector<Vitals> squad_vitals(const Stage& stage, const Scene& scene) {
  constexpr std::size_t kMostLines = 8;
  std::vector<Vitals> lines;
  std::size_t count = 0;
  std::size_t living = 0;
  double hp = 0;
  double full_hp = 0;
  for (const Actor& actor : scene.actors) {
    if (actor.team != Team::squad) continue;
    living += actor.alive() ? 1 : 0;
    hp += actor.hp;
    full_hp += actor.full_hp;
    if (++count <= kMostLines) {
      lines.push_back({stage.roles[actor.role], actor.color, actor.health()});
    }
  }
  if (count <= kMostLines) return lines;
  return {{fmt::format("{}/{}", living, count), kWhite,
           full_hp > 0 ? saturate(static_cast<float>(hp / full_hp)) : 0}};
}

void draw_corner_panel(const Layout& hud, Align side, std::string_view title,
                       std::string_view note) {
  constexpr float kTitleSize = 18;
  constexpr float kNoteSize = 12;
  const float across =
      std::max(text_width(title, kTitleSize), text_width(note, kNoteSize)) + 2 * kPadding;
  const float left = side == Align::left ? kHudMargin : hud.width - kHudMargin - across;
  const float x = side == Align::left ? left + kPadding : left + across - kPadding;
  hud.panel(left, kHudMargin, across, note.empty() ? 38 : 56);
  hud.text(x, kHudMargin + 19, title, {kTitleSize, {kWhite}, side});
  hud.text(x, kHudMargin + 40, note, {kNoteSize, kHudMuted, side});
}

void draw_squad_panel(const Layout& hud, std::span<const Vitals> squad) {
  constexpr float kLine = 20;
  constexpr float kNameSize = 12;
  constexpr float kBarWidth = 80;
  if (squad.empty()) return;
  float names = 0;
  for (const Vitals& member : squad) names = std::max(names, text_width(member.name, kNameSize));
  names = std::min(names, 120.0F);
  const float down = kLine * static_cast<float>(squad.size()) + kPadding;
  const float top = hud.height - kHudMargin - down;
  const float name_x = kHudMargin + kPadding + 16;
  const float bar_x = name_x + names + kPadding;
  hud.panel(kHudMargin, top, bar_x + kBarWidth + kPadding - kHudMargin, down);
  float y = top + (kPadding + kLine) / 2;
  for (const Vitals& member : squad) {
    const float opacity = member.health > 0 ? 1 : 0.35F;
    hud.canvas->disc(hud.at(name_x - 11, y), 5 * hud.ui, {member.color, opacity});
    hud.text(name_x, y, shortened(member.name, kNameSize, names), {kNameSize, {kWhite, opacity}});
    draw_bar(*hud.canvas, hud.box(bar_x, y - 3, kBarWidth, 6), member.health,
             team_color(Team::squad));
    y += kLine;
  }
}

// Under the clock. Returns where the next one goes.
template <class Enum>
float draw_key(const Layout& hud, float top, std::size_t count, Color (*color_of)(Enum)) {
  constexpr float kLine = 16;
  const float down = kLine * static_cast<float>(count) + kPadding;
  hud.panel(kHudMargin, top, 132, down);
  for (std::size_t index = 0; index < count; ++index) {
    const auto value = static_cast<Enum>(index);
    const float y = top + kPadding / 2 + kLine * (static_cast<float>(index) + 0.5F);
    hud.canvas->box(hud.box(kHudMargin + kPadding, y - 2, 12, 4), 2 * hud.ui, {color_of(value)});
    hud.text(kHudMargin + kPadding + 19, y, name_of(value), {11, {kWhite}});
  }
  return top + down + 8;
}

void draw_banner(const Layout& hud, Ending ending, double since) {
  // In the order of `Outcome` and of `Reason`.
  constexpr auto kTitles =
      std::to_array<std::string_view>({"VICTORY", "DEFEAT", "DRAW", "TIMEOUT"});
  constexpr std::array kColors{team_color(Team::squad), team_color(Team::enemy), kWhite, kWhite};
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"Every target is defeated", "The squad held out", "Every zone is captured",
       "The player fell", "The whole team fell", "Won and lost in the same tick",
       "The time limit was reached", "Stalemate: nothing was changing"});
  static_assert(kTitles.size() == kOutcomeNames.size() && kReasons.size() == kReasonNames.size());

  const auto outcome = static_cast<std::size_t>(ending.outcome);
  const float opacity = saturate(0.4F + 3 * static_cast<float>(since));
  const float middle = hud.width / 2;
  const float top = 92;  // Clear of the middle, where the last blow fell.
  hud.canvas->box(hud.box(middle - 180, top, 360, 96), 12 * hud.ui,
                  {kHudPanel.color, 0.82F * opacity});
  hud.text(middle, top + 36, kTitles[outcome], {42, {kColors[outcome], opacity}, Align::center});
  hud.text(middle, top + 74, kReasons[static_cast<std::size_t>(ending.reason)],
           {15, {kHudMuted.color, opacity}, Align::center});
}

}  // namespace

std::string clock_text(double time) {
  const auto tenths = static_cast<std::int64_t>(time * 10 + 1e-6);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void read_status(Snapshot& snapshot, const Stage& stage, const Scene& scene) {
  snapshot.squad = squad_vitals(stage, scene);
  snapshot.objective = objective_text(stage, scene);
  snapshot.plan = scene.plan;
  if (scene.player != kNone) snapshot.command = stage.commands[scene.command];
}

void draw_hud(Canvas& canvas, const Stage& stage, const Snapshot& snapshot, Overlays overlays) {
  const View& view = snapshot.view;
  const float ui = view.ui_scale();
  const Layout hud{&canvas, ui, static_cast<float>(view.width) / ui,
                   static_cast<float>(view.height) / ui};
  draw_corner_panel(hud, Align::left, clock_text(snapshot.time - snapshot.since_ending),
                    fmt::format("{} · seed {}", shortened(stage.scenario, 12, 170), stage.seed));
  std::string orders =
      snapshot.command.empty() ? "" : "command: " + shortened(snapshot.command, 12, 170);
  if (snapshot.plan) orders = fmt::format("pilot: {} · {}", name_of(*snapshot.plan), orders);
  draw_corner_panel(hud, Align::right, snapshot.objective, orders);
  float top = kHudMargin + 64;
  if (overlays.has(Overlay::vectors)) top = draw_key(hud, top, kForceNames.size(), force_color);
  // The last state is `dead`.
  if (overlays.has(Overlay::states)) draw_key(hud, top, kStateNames.size() - 1, state_color);
  draw_squad_panel(hud, snapshot.squad);
  if (snapshot.ending) draw_banner(hud, *snapshot.ending, snapshot.since_ending);
}

}  // namespace skerry
