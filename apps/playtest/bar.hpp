// The controls under the picture and over it: time, the ability and the commands.
#pragma once

#include <imgui.h>

#include "play/playtest.hpp"

namespace skerry {

inline constexpr float kBarHeight = 60;

void draw_bar(Playtest& playtest, ImVec2 place, float width);

/// To the next speed up or down.
void change_speed(Playtest& playtest, int steps);

/// In the order of their keys: `normal`, and then the rest by name.
std::vector<CommandId> commands_by_key(const World& world);

/// The commands round a point. Returns the one towards which the pointer has moved, or none.
CommandId draw_command_wheel(const World& world, ImVec2 center);

}  // namespace skerry
