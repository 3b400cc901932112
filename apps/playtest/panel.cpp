#include "playtest/panel.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "core/numbers.hpp"
#include "playtest/widgets.hpp"
#include "report/battle_debug.hpp"
#include "stats/estimate.hpp"

namespace skerry {
namespace {

// A line of figures, and under it the interval on a scale from 0 to 100%.
void draw_win_rate(std::string_view name, const Odds::Count& count, ImU32 ink) {
  constexpr float kHeight = 8;
  const Estimate rate =
      count.runs > 0 ? wilson_interval(count.wins, count.runs) : Estimate{0, 0, 1};
  if (!count.problem.empty()) {
    label(fmt::format("{}: no figure", name), kProblemInk);
    hint(count.problem);
  } else if (count.runs == 0) {
    label(fmt::format("{}: …", name), ink);
  } else {
    label(fmt::format("{}: {:.0f}% ({:.0f} to {:.0f}), {}", name, 100 * rate.mean, 100 * *rate.low,
                      100 * *rate.high, count_of(count.runs, "run")),
          ink);
  }
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = ImGui::GetContentRegionAvail().x;
  const auto fill = [&](double from, double to, ImU32 color) {
    ImGui::GetWindowDrawList()->AddRectFilled(
        {corner.x + width * static_cast<float>(from) - 1, corner.y},
        {corner.x + width * static_cast<float>(to) + 1, corner.y + kHeight}, color);
  };
  fill(0, 1, ImGui::GetColorU32(ImGuiCol_FrameBg));
  if (count.runs > 0) {
    fill(*rate.low, *rate.high, ink & IM_COL32(0xff, 0xff, 0xff, 0x70));
    fill(rate.mean, rate.mean, ink);
  }
  ImGui::Dummy({width, kHeight});
}

void draw_pairs(const std::vector<std::pair<std::string, std::string>>& rows) {
  if (!ImGui::BeginTable("pairs", 2, ImGuiTableFlags_RowBg)) return;
  for (const auto& [name, value] : rows) {
    ImGui::TableNextColumn();
    muted(name);
    ImGui::TableNextColumn();
    label(value);
  }
  ImGui::EndTable();
}

void draw_keys() {
  draw_pairs({{"W A S D, or a click", "move"},
              {"Space", "use the ability"},
              {"1 to 9", "give a command"},
              {"right button, held", "the wheel of commands"},
              {"a click on a unit", "select it; focus on an enemy"},
              {"the mouse's wheel", "zoom"},
              {"T", "hand over, or take back"},
              {"P", "play or pause"},
              {"comma, full stop", "a tick back or on"},
              {"left, right", "two seconds back or on"},
              {"down, up", "slower, faster"},
              {"R, N", "restart, new island"},
              {"Tab", "hide or show this panel"},
              {"Ctrl and a click", "type a slider's number"},
              {"Ctrl-F, Ctrl-S, Ctrl-Q", "search, save, quit"}});
}

}  // namespace

void Panel::draw_odds() {
  ImGui::AlignTextToFramePadding();
  label("Win rate");
  if (playtest_->draft().changed().battle.player) {
    ImGui::SameLine();
    muted("for the pilot");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    if (PilotKind pilot = playtest_->pilot();
        choose("##pilot", pilot, static_cast<std::size_t>(PilotKind::external))) {
      playtest_->choose_pilot(pilot);
    }
  }
  const auto [original, changed] = playtest_->odds().counts();
  draw_win_rate("unchanged", original, IM_COL32_WHITE);
  draw_win_rate("changed", changed,
                playtest_->draft().edits().empty() ? IM_COL32_WHITE : kChangedInk);
}

void Panel::draw_rows(const std::vector<const Knob*>& knobs, bool with_entry) {
  if (!ImGui::BeginTable("fields", 2)) return;
  for (const Knob* knob : knobs) {
    const std::string path = knob->path();
    const Draft::Edits& edits = playtest_->draft().edits();
    const bool is_changed =
        std::ranges::find(edits, path, &Draft::Edits::value_type::first) != edits.end();
    ImGui::PushID(path.c_str());
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    label(with_entry && !knob->entry.empty() ? path.substr(path.find('.') + 1) : knob->field,
          is_changed ? kChangedInk : IM_COL32_WHITE);
    hint(fmt::format("{}\n{}", path, knob->meaning));
    ImGui::TableNextColumn();
    const bool can_clear = knob->can_be_none && !knob->is_none();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeightWithSpacing());
    if (const std::optional<std::string> value = knob_widget(*knob)) edit_ = {path, value};
    if (is_changed || can_clear) {
      ImGui::SameLine(0, 4);
      if (button("×", is_changed ? "Take this change back" : "Make it none")) {
        edit_ = {path, is_changed ? std::nullopt : std::optional<std::string>("none")};
      }
    }
    ImGui::PopID();
  }
  ImGui::EndTable();
}

void Panel::draw_fields() {
  if (std::exchange(begins_search_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  ImGui::InputTextWithHint("##search", "Search, such as: archer range", &search_,
                           ImGuiInputTextFlags_AutoSelectAll);
  ImGui::BeginChild("list");
  const std::vector<Knob>& knobs = playtest_->knobs();
  std::vector<const Knob*> rows;
  for (const Knob& knob : knobs) {
    if (knob.matches(search_)) rows.push_back(&knob);
    const bool ends_entry = &knob == &knobs.back() || (&knob + 1)->entry != knob.entry;
    if (!ends_entry || !search_.empty()) continue;
    ImGui::PushID(knob.entry.c_str());
    if (ImGui::CollapsingHeader(knob.entry.empty() ? "the battle" : knob.entry.c_str())) {
      draw_rows(rows, false);
    }
    ImGui::PopID();
    rows.clear();
  }
  if (!search_.empty() && rows.empty()) muted("No field has all those words in its path.");
  if (!rows.empty()) draw_rows(rows, true);
  ImGui::EndChild();
}

void Panel::draw_changes() {
  if (playtest_->draft().edits().empty()) muted("Nothing has been changed.");
  for (const auto& [path, value] : playtest_->draft().edits()) {
    ImGui::PushID(path.c_str());
    if (button("×", "Take this change back")) edit_ = {path, std::nullopt};
    ImGui::PopID();
    ImGui::SameLine();
    label(fmt::format("{} = {}", path, value));
  }
}

void Panel::draw_unit() {
  if (playtest_->selected() == kNone) return muted("Click a unit.");
  draw_pairs(inspection_rows(playtest_->battle(), playtest_->selected()));
}

void Panel::draw_spawner() {
  constexpr int kMostAtOnce = 30;
  std::vector<std::string> roles = keys_of(playtest_->battle().world().settings().roles);
  std::erase(roles, kPlayerRole);
  if (std::ranges::count(roles, role_) == 0) role_ = roles.front();
  if (const auto picked = choose("role", role_, roles)) role_ = roles[*picked];
  ImGui::SliderInt("count", &count_, 1, kMostAtOnce);
  choose("team", team_);
  choose("behavior", behavior_);
  if (ImGui::Button(to_spawn ? "Cancel" : "Spawn where I click")) {
    to_spawn = to_spawn ? std::nullopt : std::optional(GroupSettings());
  }
  if (to_spawn) {
    to_spawn->team = team_;
    to_spawn->units.by_role = {{role_, count_}};
    to_spawn->behavior = behavior_;
  }
  muted(
      "The group becomes a trigger of the scenario, and comes at the same time in each game. Take "
      "it back under Changes.");
}

void Panel::draw_overlays() {
  for (std::size_t i = 0; i < kOverlayNames.size(); ++i) {
    const auto overlay = static_cast<Overlay>(i);
    bool is_shown = playtest_->screen.overlays().has(overlay);
    if (ImGui::Checkbox(std::string(name_of(overlay)).c_str(), &is_shown)) {
      playtest_->screen.toggle(overlay);
    }
  }
}

void Panel::draw(ImVec2 place, ImVec2 size) {
  begin_pane("panel", place, size);
  if (button("Restart", "R")) playtest_->restart();
  ImGui::SameLine();
  if (button("New island", "N")) playtest_->new_island();
  ImGui::SameLine();
  if (button("Save", "Ctrl-S: write the changes to a scenario that extends this one")) {
    playtest_->save();
  }
  ImGui::SameLine();
  muted(fmt::format("seed {}", playtest_->battle().world().seed));
  ImGui::Separator();
  draw_odds();
  ImGui::Separator();
  const auto tab = [](const std::string& name, const auto& draw_page, bool select = false) {
    if (!ImGui::BeginTabItem(name.c_str(), nullptr, select ? ImGuiTabItemFlags_SetSelected : 0)) {
      return;
    }
    ImGui::BeginChild("page");
    draw_page();
    ImGui::EndChild();
    ImGui::EndTabItem();
  };
  if (ImGui::BeginTabBar("tabs")) {
    tab(
        "Fields", [&] { draw_fields(); }, begins_search_);
    tab("Changes", [&] { draw_changes(); });
    tab("Unit", [&] { draw_unit(); });
    tab("Spawn", [&] { draw_spawner(); });
    tab("Overlays", [&] { draw_overlays(); });
    tab("Keys", draw_keys);
    ImGui::EndTabBar();
  }
  ImGui::End();
  if (const auto edit = std::exchange(edit_, std::nullopt)) {
    playtest_->set(edit->first, edit->second);
  }
}

}  // namespace skerry
