// `pilot: external`: another program plays, and is spoken to in lines of JSON.
#pragma once

#include "battle/pilot_messages.hpp"
#include "os/child_process.hpp"
#include "os/line_reader.hpp"

namespace skerry {

/// A bot that we start ourselves.
struct BotCommand {
  std::string command;  ///< For the shell.
  double timeout = 20;  ///< In seconds, for each line.
};

/// Writes what the squad sees to a program, and reads each decision from it. A wrong answer, or
/// none, is an InputError.
class ExternalPilot final : public OutsidePilot {
 public:
  /// The program is at the other end of our standard streams.
  ExternalPilot() = default;

  /// Starts the program.
  explicit ExternalPilot(const BotCommand& bot);
  ~ExternalPilot() override;

  PlayerInput decide(const World& world, Navigator& navigator) override;

  /// Tells the program how the battle ended, if it is still listening. It can then play another.
  void finish(const World& world);

 private:
  bool tell(const World& world);
  void ask(const World& world);
  [[noreturn]] void give_up(const World& world, bool was_writing, bool timed_out);

  Patience patience_;
  Descriptor from_child_;
  std::optional<ChildProcess> child_;
  LineReader answers_{kStandardInput};
  std::uint64_t lines_read_ = 0;
  bool introduced_ = false;
  bool has_played_ = false;
  Decision decision_;
  Tick asks_again_after_ = 0;
};

}  // namespace skerry
