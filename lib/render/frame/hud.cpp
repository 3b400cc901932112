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

Vitals vitals_of(const Stage& stage, const Actor& actor) {
  return {stage.roles[actor.role], actor.color, actor.health(), stage.role_looks[actor.role].letter,
          actor.shield_share()};
}

std::vector<Vitals> boss_vitals(const Stage& stage, const Scene& scene) {
  constexpr std::size_t kMostBars = 2;
  std::vector<Vitals> bars;
  for (UnitId id = 0; id < scene.actors.size() && bars.size() < kMostBars; ++id) {
    const Actor& actor = scene.actors[id];
    if (!actor.awake || actor.team != Team::enemy || !stage.role_looks[actor.role].is_boss) {
      continue;
    }
    std::string& note = bars.emplace_back(vitals_of(stage, actor)).note;
    const auto add = [&](const std::string& words) { note += (note.empty() ? "" : " · ") + words; };
    if (actor.state == State::cast && actor.casting != kAttack) {
      add("casting " + stage.abilities[actor.casting].name);
    }
    for (const StatusMark& mark : scene.statuses) {
      if (mark.unit != id || mark.stacks == 0) continue;
      add(stage.statuses[mark.status].name +
          (mark.stacks > 1 ? fmt::format(" ×{}", mark.stacks) : ""));
    }
  }
  return bars;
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
    if (actor.team != Team::squad || (actor.is_summon && !actor.alive())) continue;
    living += actor.alive() ? 1 : 0;
    hp += actor.hp;
    full_hp += actor.full_hp;
    if (++count <= kMostLines) {
      lines.push_back(vitals_of(stage, actor));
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

void draw_token(const Layout& hud, float x, float y, const std::string& letter, Ink ink) {
  hud.canvas->disc(hud.at(x, y), (letter.empty() ? 5.0F : 8.0F) * hud.ui, ink);
  hud.text(x, y, letter, {12, {ink_on(ink.color), ink.opacity}, Align::center});
}

void draw_boss_bars(const Layout& hud, std::span<const Vitals> bosses) {
  constexpr float kDown = 64;
  const float across = std::min(440.0F, hud.width - 2 * kHudMargin);
  const float left = (hud.width - across) / 2;
  const float inner = across - 2 * kPadding;
  // In a narrow picture, it goes under the corners' panels.
  float top = kHudMargin + (left < 290 ? kDown : 0);
  for (const Vitals& boss : bosses) {
    hud.panel(left, top, across, kDown);
    hud.text(left + kPadding, top + 16, shortened(boss.name, 17, inner - 60), {17, {kWhite}});
    hud.text(left + kPadding + inner, top + 16,
             fmt::format("{:.0f}%", std::ceil(100 * boss.health)), {15, {kWhite}, Align::right});
    draw_bar(*hud.canvas, hud.box(left + kPadding, top + 29, inner, 9), boss.health,
             team_color(Team::enemy), boss.shield);
    hud.text(left + kPadding, top + 52, shortened(boss.note, 13, inner), {13, kHudMuted});
    top += kDown + 6;
  }
}

// Under the objective: the enemy's letters, and the colours of statuses.
void draw_legend(const Layout& hud, std::span<const KeyEntry> key) {
  constexpr std::size_t kMostLines = 16;
  constexpr float kLine = 20;
  constexpr float kSize = 13;
  if (key.empty()) return;
  key = key.first(std::min(key.size(), kMostLines));
  float names = 0;
  for (const KeyEntry& entry : key) {
    names = std::max(names, std::min(text_width(entry.name, kSize), 140.0F));
  }
  const float across = names + 2 * kPadding + 18;
  const float left = hud.width - kHudMargin - across;
  float y = kHudMargin + 64;
  hud.panel(left, y, across, kLine * static_cast<float>(key.size()) + kPadding);
  y += (kPadding + kLine) / 2;
  for (const KeyEntry& entry : key) {
    draw_token(hud, left + kPadding + 5, y, entry.letter, {entry.color});
    hud.text(left + kPadding + 18, y, shortened(entry.name, kSize, names), {kSize, {kWhite}});
    y += kLine;
  }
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
    draw_token(hud, name_x - 11, y, member.letter, {member.color, opacity});
    hud.text(name_x, y, shortened(member.name, kNameSize, names), {kNameSize, {kWhite, opacity}});
    draw_bar(*hud.canvas, hud.box(bar_x, y - 3, kBarWidth, 6), member.health,
             team_color(Team::squad), member.shield);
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
  constexpr std::array kColors{team_color(Team::squad), team_color(Team::enemy), kWhite, kWhite};
  const auto [title, reason] = banner_words(ending);
  const auto outcome = static_cast<std::size_t>(ending.outcome);
  const float opacity = saturate(0.4F + 3 * static_cast<float>(since));
  const float middle = hud.width / 2;
  const float top = 92;  // Clear of the middle, where the last blow fell.
  hud.canvas->box(hud.box(middle - 180, top, 360, 96), 12 * hud.ui,
                  {kHudPanel.color, 0.82F * opacity});
  hud.text(middle, top + 36, title, {42, {kColors[outcome], opacity}, Align::center});
  hud.text(middle, top + 74, reason, {15, {kHudMuted.color, opacity}, Align::center});
}

}  // namespace

std::string clock_text(double time) {
  const auto tenths = static_cast<std::int64_t>(time * 10 + 1e-6);
  return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::array<std::string_view, 2> banner_words(Ending ending) {
  // In the order of `Outcome` and of `Reason`.
  constexpr auto kTitles =
      std::to_array<std::string_view>({"VICTORY", "DEFEAT", "DRAW", "TIMEOUT"});
  constexpr auto kReasons = std::to_array<std::string_view>(
      {"Every target is defeated", "The squad held out", "Every zone is captured",
       "The player fell", "The whole team fell", "Won and lost in the same tick",
       "The time limit was reached", "Stalemate: nothing was changing"});
  static_assert(kTitles.size() == kOutcomeNames.size() && kReasons.size() == kReasonNames.size());
  return {kTitles[static_cast<std::size_t>(ending.outcome)],
          kReasons[static_cast<std::size_t>(ending.reason)]};
}

std::string orders_text(const Snapshot& snapshot) {
  const std::string command =
      snapshot.command.empty() ? "" : "command: " + shortened(snapshot.command, 12, 170);
  return snapshot.plan ? fmt::format("pilot: {} · {}", name_of(*snapshot.plan), command) : command;
}

void read_status(Snapshot& snapshot, const Stage& stage, const Scene& scene) {
  snapshot.squad = squad_vitals(stage, scene);
  snapshot.bosses = boss_vitals(stage, scene);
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
  draw_corner_panel(hud, Align::right, snapshot.objective, orders_text(snapshot));
  float top = kHudMargin + 64;
  if (overlays.has(Overlay::vectors)) top = draw_key(hud, top, kForceNames.size(), force_color);
  // The last state is `dead`.
  if (overlays.has(Overlay::states)) draw_key(hud, top, kStateNames.size() - 1, state_color);
  draw_squad_panel(hud, snapshot.squad);
  draw_legend(hud, snapshot.key);
  draw_boss_bars(hud, snapshot.bosses);
  if (snapshot.ending) draw_banner(hud, *snapshot.ending, snapshot.since_ending);
}

}  // namespace skerry
