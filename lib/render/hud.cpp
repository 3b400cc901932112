#include "render/hud.hpp"

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "render/figures.hpp"
#include "render/lettering.hpp"
#include "render/markers.hpp"

namespace skerry {
namespace {

constexpr Ink kPanel{rgb(0x10151c), 0.72F};
constexpr Ink kMuted{rgb(0xb9c4d0)};

// Lays out in the pixels of a frame of 720 rows, whatever the real size.
struct Sheet {
  Canvas* canvas;
  float ui;
  float width;
  float height;

  Point2 at(float x, float y) const { return {x * ui, y * ui}; }
  Box box(float x, float y, float across, float down) const {
    return {at(x, y), at(x + across, y + down)};
  }
  void panel(float x, float y, float across, float down) const {
    canvas->box(box(x, y, across, down), 8 * ui, kPanel);
  }
  void text(float x, float y, std::string_view line, TextStyle style) const {
    style.size *= ui;
    draw_text(*canvas, at(x, y), line, style);
  }
};

constexpr float kMargin = 14;
constexpr float kPadding = 12;

std::string minutes_and_seconds(double time) {
  const auto tenths = static_cast<std::int64_t>(time * 10 + 1e-6);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::string objective_text(const World& world) {
  const BattleSettings& settings = world.settings();
  switch (settings.objective) {
    case Objective::survive:
      return "Survive until " + minutes_and_seconds(settings.time_limit.seconds());
    case Objective::capture: {
      const auto held = std::ranges::count(world.zones, std::optional(Team::squad), &Zone::owner);
      return fmt::format("Capture: {} of {}", held, count_of(world.zones.size(), "zone"));
    }
    case Objective::clear: break;
  }
  return fmt::format("Clear: {} left",
                     count_of(static_cast<std::uint64_t>(world.targets_left), "group"));
}

// A line for each member of a small team, or else one for them all.
std::vector<Vitals> squad_vitals(const World& world) {
  constexpr std::size_t kMostLines = 8;
  std::vector<Vitals> lines;
  std::size_t count = 0;
  double hp = 0;
  double full_hp = 0;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const Unit& unit = world.units[id];
    if (unit.team != Team::squad) continue;
    hp += unit.hp;
    full_hp += world.records[id].full_hp;
    if (++count > kMostLines) continue;
    lines.push_back(
        {world.role_name(id), world.role_of(unit).color, unit.alive() ? unit.health : 0});
  }
  if (count <= kMostLines) return lines;
  return {{fmt::format("{}/{}", world.living[Team::squad], count), kWhite,
           static_cast<float>(hp / full_hp)}};
}

void draw_corner_panel(const Sheet& sheet, Align side, std::string_view title,
                       std::string_view note) {
  constexpr float kTitleSize = 18;
  constexpr float kNoteSize = 12;
  const float across =
      std::max(text_width(title, kTitleSize), text_width(note, kNoteSize)) + 2 * kPadding;
  const float left = side == Align::left ? kMargin : sheet.width - kMargin - across;
  const float x = side == Align::left ? left + kPadding : left + across - kPadding;
  sheet.panel(left, kMargin, across, note.empty() ? 38 : 56);
  sheet.text(x, kMargin + 19, title, {kTitleSize, {kWhite}, side});
  sheet.text(x, kMargin + 40, note, {kNoteSize, kMuted, side});
}

void draw_squad_panel(const Sheet& sheet, std::span<const Vitals> squad) {
  constexpr float kLine = 20;
  constexpr float kNameSize = 12;
  constexpr float kBarWidth = 80;
  if (squad.empty()) return;
  float names = 0;
  for (const Vitals& member : squad) names = std::max(names, text_width(member.name, kNameSize));
  names = std::min(names, 120.0F);
  const float down = kLine * static_cast<float>(squad.size()) + kPadding;
  const float top = sheet.height - kMargin - down;
  const float name_x = kMargin + kPadding + 16;
  const float bar_x = name_x + names + kPadding;
  sheet.panel(kMargin, top, bar_x + kBarWidth + kPadding - kMargin, down);
  float y = top + (kPadding + kLine) / 2;
  for (const Vitals& member : squad) {
    const float opacity = member.health > 0 ? 1 : 0.35F;
    sheet.canvas->disc(sheet.at(name_x - 11, y), 5 * sheet.ui, {member.color, opacity});
    sheet.text(name_x, y, shortened(member.name, kNameSize, names), {kNameSize, {kWhite, opacity}});
    draw_bar(*sheet.canvas, sheet.box(bar_x, y - 3, kBarWidth, 6), member.health,
             team_color(Team::squad));
    y += kLine;
  }
}

void draw_banner(const Sheet& sheet, Ending ending, double since) {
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
  const float middle = sheet.width / 2;
  const float top = 92;  // Clear of the middle, where the last blow fell.
  sheet.canvas->box(sheet.box(middle - 180, top, 360, 96), 12 * sheet.ui,
                    {kPanel.color, 0.82F * opacity});
  sheet.text(middle, top + 36, kTitles[outcome], {42, {kColors[outcome], opacity}, Align::center});
  sheet.text(middle, top + 74, kReasons[static_cast<std::size_t>(ending.reason)],
             {15, {kMuted.color, opacity}, Align::center});
}

}  // namespace

void read_status(Snapshot& snapshot, const World& world) {
  snapshot.squad = squad_vitals(world);
  snapshot.objective = objective_text(world);
  if (world.squad.player != kNone)
    snapshot.command = world.rules->commands[world.squad.command].name;
}

void draw_hud(Canvas& canvas, const Snapshot& snapshot, const Caption& caption) {
  const View& view = snapshot.view;
  const float ui = view.ui_scale();
  const Sheet sheet{&canvas, ui, static_cast<float>(view.width) / ui,
                    static_cast<float>(view.height) / ui};
  draw_corner_panel(
      sheet, Align::left, minutes_and_seconds(snapshot.time - snapshot.since_ending),
      fmt::format("{} · seed {}", shortened(caption.scenario, 12, 170), caption.seed));
  draw_corner_panel(
      sheet, Align::right, snapshot.objective,
      snapshot.command.empty() ? "" : "command: " + shortened(snapshot.command, 12, 170));
  draw_squad_panel(sheet, snapshot.squad);
  if (snapshot.ending) draw_banner(sheet, *snapshot.ending, snapshot.since_ending);
}

}  // namespace skerry
