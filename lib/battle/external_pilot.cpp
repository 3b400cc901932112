#include "battle/external_pilot.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "os/descriptor.hpp"

namespace skerry {

bool ExternalPilot::tell(const World& world) {
  const bool first = !std::exchange(introduced_, true);
  return write_all(kStandardOutput, observation_line(world, first));
}

void ExternalPilot::ask(const World& world) {
  const auto gone = [&](std::string_view how) {
    return InputError(fmt::format("the external pilot left at tick {}, before the battle's end: {}",
                                  world.tick, how));
  };
  if (!tell(world)) throw gone("it no longer reads simrun's standard output");
  const std::optional<std::string> line = answers_.next(kLongestDecision);
  if (!line) throw gone("simrun's standard input ended where an answer was due");
  ++lines_read_;
  try {
    decision_ = parse_decision(*line, world);
  } catch (const InputError& error) {
    throw InputError(fmt::format("the external pilot's line {}, for tick {}: {}. The line was {}",
                                 lines_read_, world.tick, error.what(), in_quotes(*line)));
  }
  asks_again_after_ = world.tick + decision_.ticks;
  if (decision_.move_to) decision_.move_to = goal_near(*decision_.move_to, world);
}

PlayerInput ExternalPilot::decide(const World& world, Navigator& navigator) {
  if (world.tick >= asks_again_after_) ask(world);
  PlayerInput input = decision_.input;
  decision_.input.ability = false;  // It is a press; all else is held.
  if (decision_.move_to) input.move = navigator.toward(world, *decision_.move_to);
  return input;
}

void ExternalPilot::finish(const World& world) { tell(world); }

}  // namespace skerry
