#include "battle/external_pilot.hpp"

#include <fmt/format.h>
#include <cerrno>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "os/descriptor.hpp"

namespace skerry {

ExternalPilot::ExternalPilot(const BotCommand& bot) : patience_(bot.timeout) {
  Pipe pipe = make_pipe();
  child_.emplace(std::vector<std::string>{"/bin/sh", "-c", bot.command}, pipe.write_end.number(),
                 ChildProcess::Owner::user);
  from_child_ = std::move(pipe.read_end);
  answers_ = LineReader(from_child_.number(), patience_);
}

// It may have work to save.
ExternalPilot::~ExternalPilot() {
  if (child_ && !introduced_) child_->ask_to_end();
}

bool ExternalPilot::tell(const World& world) {
  const bool first = !std::exchange(introduced_, true);
  return write_all(child_ ? child_->input() : kStandardOutput, observation_line(world, first),
                   patience_);
}

void ExternalPilot::give_up(const World& world, bool was_writing, bool timed_out) {
  if (!child_) {
    throw InputError(
        fmt::format("the external pilot left at tick {}, before the battle's end: {}", world.tick,
                    was_writing ? "it no longer reads simrun's standard output"
                                : "simrun's standard input ended where an answer was due"));
  }
  const std::string when = fmt::format("at tick {} of seed {}", world.tick, world.seed);
  if (timed_out) {
    throw InputError(
        fmt::format("--bot: it {} for {} s, {}. It must read each line and flush its answer; if it "
                    "is only slow, raise --bot-timeout",
                    was_writing ? "read nothing" : "gave no answer", *patience_, when));
  }
  const std::optional<std::string> ending = child_->ask_to_end();
  throw InputError(fmt::format(
      "--bot: it {} {}{}", ending ? "ended with " + *ending : "closed its streams", when,
      has_played_ && world.tick == 0 ? ". It must play battle after battle, until its input ends"
                                     : ""));
}

void ExternalPilot::ask(const World& world) {
  if (!tell(world)) give_up(world, true, errno == ETIMEDOUT);
  const std::optional<std::string> line = answers_.next(kLongestDecision);
  if (!line) give_up(world, false, answers_.ran_out_of_patience());
  ++lines_read_;
  try {
    decision_ = parse_decision(*line, world);
  } catch (const InputError& error) {
    throw InputError(fmt::format(
        "the external pilot's line {}, for tick {}{}: {}. The line was {}", lines_read_, world.tick,
        child_ ? fmt::format(" of seed {}", world.seed) : "", error.what(), in_quotes(*line)));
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

void ExternalPilot::finish(const World& world) {
  tell(world);
  introduced_ = false;
  has_played_ = true;
  asks_again_after_ = 0;
}

}  // namespace skerry
