#include "playtest/bar.hpp"

#include <fmt/format.h>

#include <numbers>
#include <numeric>

#include "playtest/widgets.hpp"
#include "render/frame/hud.hpp"
#include "sim/ability_queries.hpp"

namespace skerry {
namespace {

void draw_time(Playtest& playtest) {
  if (button(playtest.is_paused ? "Play###play" : "Pause###play", "P")) {
    playtest.is_paused = !playtest.is_paused;
  }
  ImGui::SameLine(66);
  if (button("Step", "Full stop")) playtest.step();
  ImGui::SameLine();
  if (button("-", "Down: slower")) change_speed(playtest, -1);
  ImGui::SameLine();
  if (button("+", "Up: faster")) change_speed(playtest, 1);
  ImGui::SameLine();
  label(fmt::format("×{}", playtest.speed));
  ImGui::SameLine(220);
  ImGui::SetNextItemWidth(-1);
  const int rate = playtest.battle().world().settings().tick_rate;
  const Tick length = playtest.history().length();
  Tick tick = playtest.battle().world().tick;
  const std::string text = fmt::format("{} of {}", clock_text(seconds_after(tick, rate)),
                                       clock_text(seconds_after(length, rate)));
  if (ImGui::SliderInt("##time", &tick, 0, length, text.c_str(),
                       ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    playtest.go_to(tick);
  }
}

// Where their names do not fit, only the one in force has its name.
void draw_commands(Playtest& playtest) {
  const World& world = playtest.battle().world();
  const std::vector<CommandId> ids = commands_by_key(world);
  ImGui::SameLine();
  float room = ImGui::GetContentRegionAvail().x;
  for (const CommandId id : ids) {
    room -= ImGui::CalcTextSize(("0 " + world.rules->commands[id].name).c_str()).x +
            2 * ImGui::GetStyle().ItemSpacing.x;
  }
  int key = 0;
  for (const CommandId id : ids) {
    const std::string& name = world.rules->commands[id].name;
    const bool is_given = id == world.squad.command;
    ImGui::SameLine();
    ImGui::PushStyleColor(ImGuiCol_Text, is_given ? kChangedInk : IM_COL32_WHITE);
    if (button(std::to_string(++key) + (room >= 0 || is_given ? ' ' + name : ""), name)) {
      playtest.give(id);
    }
    ImGui::PopStyleColor();
  }
}

void draw_orders(Playtest& playtest) {
  const World& world = playtest.battle().world();
  if (world.squad.player == kNone) return muted("This scenario has no player.");
  const Controls& controls = playtest.controls();
  const std::string who =
      controls.is_handed_over() ? fmt::format("{} plays", name_of(playtest.pilot())) : "You play";
  if (button("T " + who, "Hand the player to the pilot, or take it back")) {
    playtest.hand_over(!controls.is_handed_over());
  }

  const AbilitySlot& slot = pressed_slot(world);
  const Microticks wait = slot.ready_at - world.end_of_tick();
  const std::string state = wait <= 0 ? "ready"
                            : slot.ready_at == kNever
                                ? "spent"
                                : fmt::format("{:.1f} s", static_cast<double>(wait) / kMicro /
                                                              world.settings().tick_rate);
  ImGui::SameLine();
  ImGui::BeginDisabled(wait > 0);
  if (ImGui::Button(
          fmt::format("Space {}: {}###ability", world.rules->abilities[slot.ability].name, state)
              .c_str(),
          {190, 0})) {
    playtest.press_ability();
  }
  ImGui::EndDisabled();

  draw_commands(playtest);
}

}  // namespace

void draw_bar(Playtest& playtest, ImVec2 place, float width) {
  begin_pane("bar", place, {width, kBarHeight});
  draw_time(playtest);
  draw_orders(playtest);
  ImGui::End();
}

void change_speed(Playtest& playtest, int steps) {
  playtest.speed = std::clamp(std::ldexp(playtest.speed, steps), 0.125, 16.0);
}

std::vector<CommandId> commands_by_key(const World& world) {
  std::vector<CommandId> ids(world.rules->commands.size());
  std::iota(ids.begin(), ids.end(), 0);
  std::ranges::stable_partition(
      ids, [&](CommandId id) { return world.rules->commands[id].name == "normal"; });
  return ids;
}

CommandId draw_command_wheel(const World& world, ImVec2 center) {
  constexpr float kDeadZone = 20;
  const std::vector<CommandId> ids = commands_by_key(world);
  const auto count = static_cast<float>(ids.size());
  const float radius = std::max(80.0F, 16 * count);
  const float slice = 2 * std::numbers::pi_v<float> / count;
  const Vec2 pull{ImGui::GetMousePos().x - center.x, ImGui::GetMousePos().y - center.y};
  const auto nearest =
      static_cast<std::size_t>(std::lround(std::atan2(pull.x, -pull.y) / slice + count)) %
      ids.size();
  const CommandId picked = length(pull) > kDeadZone ? ids[nearest] : kNone;
  ImDrawList& drawing = *ImGui::GetForegroundDrawList();
  drawing.AddCircleFilled(center, radius + 55, IM_COL32(0x10, 0x15, 0x1c, 0xc8));
  drawing.AddCircle(center, kDeadZone, IM_COL32_WHITE);
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const char* name = world.rules->commands[ids[i]].name.c_str();
    const float angle = slice * static_cast<float>(i);
    const ImVec2 size = ImGui::CalcTextSize(name);
    drawing.AddText({center.x + radius * std::sin(angle) - size.x / 2,
                     center.y - radius * std::cos(angle) - size.y / 2},
                    ids[i] == picked ? kChangedInk : IM_COL32_WHITE, name);
  }
  return picked;
}

}  // namespace skerry
