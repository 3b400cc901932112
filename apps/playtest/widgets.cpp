#include "playtest/widgets.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

std::optional<std::string> number_widget(const Knob& knob) {
  // A slider rounds to the digits that it shows. A typed number keeps all of its own.
  const int decimals =
      knob.is_whole
          ? 0
          : std::clamp(2 - static_cast<int>(std::floor(std::log10(std::max(knob.high, 1e-6) / 2))),
                       0, 6);
  const std::string format = knob.is_none()
                                 ? "none"
                                 : fmt::format("{}%{}.{}f {}", knob.sign == "*" ? "×" : "",
                                               knob.sign == "+" ? "+" : "", decimals, knob.unit);
  double value = knob.value;
  if (!ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &knob.low, &knob.high,
                           format.c_str())) {
    return std::nullopt;
  }
  return knob.text_for(value);
}

std::optional<std::string> color_widget(const Knob& knob) {
  const Color now = parse_color(trimmed(knob.text, "\"'")).value_or(Color{});
  std::array parts{static_cast<float>(now.red) / 255, static_cast<float>(now.green) / 255,
                   static_cast<float>(now.blue) / 255};
  if (!ImGui::ColorEdit3("##value", parts.data(),
                         ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions)) {
    return std::nullopt;
  }
  const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(255 * part)); };
  return inline_yaml(Json(to_hex({byte(parts[0]), byte(parts[1]), byte(parts[2])})));
}

std::optional<std::string> choice_widget(const Knob& knob) {
  std::vector<std::string> choices =
      knob.kind == Knob::Kind::flag ? std::vector<std::string>{"true", "false"} : knob.choices;
  if (knob.can_be_none) choices.emplace_back("none");
  const std::optional<std::size_t> picked = choose("##value", knob.text, choices);
  if (!picked) return std::nullopt;
  return *picked < knob.choices.size() ? inline_yaml(Json(choices[*picked])) : choices[*picked];
}

}  // namespace

void begin_pane(const char* name, ImVec2 place, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(place);
  ImGui::SetNextWindowSize(size);
  ImGui::Begin(name, nullptr, flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

void label(std::string_view text, ImU32 ink) {
  ImGui::PushStyleColor(ImGuiCol_Text, ink);
  ImGui::PushTextWrapPos();
  ImGui::TextUnformatted(std::string(text).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void muted(std::string_view text) { label(text, ImGui::GetColorU32(ImGuiCol_TextDisabled)); }

void hint(std::string_view text) {
  if (text.empty() || !ImGui::IsItemHovered()) return;
  constexpr float kWidth = 340;
  ImGui::SetNextWindowSize({kWidth, 0});
  ImGui::BeginTooltip();
  label(text);
  ImGui::EndTooltip();
}

bool button(const std::string& text, std::string_view tip) {
  const bool is_pressed = ImGui::Button(text.c_str());
  hint(tip);
  return is_pressed;
}

std::optional<std::size_t> choose(const char* id, std::string_view current,
                                  std::span<const std::string> choices) {
  std::optional<std::size_t> picked;
  if (!ImGui::BeginCombo(id, std::string(current).c_str(), ImGuiComboFlags_HeightLarge)) {
    return picked;
  }
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (ImGui::Selectable(choices[i].c_str(), choices[i] == current)) picked = i;
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<std::string> knob_widget(const Knob& knob) {
  if (knob.kind == Knob::Kind::number) return number_widget(knob);
  if (knob.kind == Knob::Kind::color) return color_widget(knob);
  if (knob.kind != Knob::Kind::text) return choice_widget(knob);
  std::string text = knob.text;
  if (!ImGui::InputText("##value", &text, ImGuiInputTextFlags_EnterReturnsTrue)) {
    return std::nullopt;
  }
  return text;
}

}  // namespace skerry
