#pragma once

#include "sim/world.hpp"

namespace skerry {

/// Makes `clear` wait for a group that is on the field or sure to come, if the scenario's
/// `targets` take it in.
inline void mark_if_target(World& world, GroupId id) {
  Group& group = world.groups[id];
  if (group.is_target || group.team != Team::enemy || group.roster->total() == 0) return;
  const auto& targets = world.rules->targets;
  group.is_target = targets.empty() || std::ranges::any_of(targets, [&](const GroupChoice& choice) {
                      return group.is_among(choice, id);
                    });
  if (group.is_target) ++world.targets_left;
}

}  // namespace skerry
