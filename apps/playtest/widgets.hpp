// Dear ImGui's widgets, for our types. Users' text never goes through a format string.
#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <string>

#include "play/knobs.hpp"

namespace skerry {

inline constexpr ImU32 kChangedInk = IM_COL32(0xff, 0xd2, 0x3f, 0xff);
inline constexpr ImU32 kProblemInk = IM_COL32(0xff, 0x8a, 0x80, 0xff);

/// Begins a window that has no frame, and stays where it is put. A size of 0 fits its contents.
void begin_pane(const char* name, ImVec2 place, ImVec2 size, ImGuiWindowFlags flags = 0);

/// It wraps at the end of the line.
void label(std::string_view text, ImU32 ink = IM_COL32_WHITE);
void muted(std::string_view text);

/// For when the pointer is on the widget before.
void hint(std::string_view text);

bool button(const std::string& text, std::string_view tip);

/// The one that has just been picked, if any.
std::optional<std::size_t> choose(const char* id, std::string_view current,
                                  std::span<const std::string> choices);

template <NamedEnum Enum>
bool choose(const char* id, Enum& value, std::size_t first_few = SIZE_MAX) {
  const Names names = names_of(value).first(std::min(first_few, names_of(value).size()));
  const auto picked =
      choose(id, name_of(value), std::vector<std::string>(names.begin(), names.end()));
  if (picked) value = static_cast<Enum>(*picked);
  return picked.has_value();
}

/// What to --set, if the knob has just been moved.
std::optional<std::string> knob_widget(const Knob& knob);

}  // namespace skerry
