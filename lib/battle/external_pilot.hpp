// `pilot: external`: another program plays, and is spoken to in lines of JSON.
#pragma once

#include "battle/pilot_messages.hpp"
#include "os/line_reader.hpp"

namespace skerry {

/// Writes what the squad sees to standard output, and reads each decision from standard input.
/// A wrong answer, or none, is an InputError.
class ExternalPilot final : public OutsidePilot {
 public:
  PlayerInput decide(const World& world, Navigator& navigator) override;

  /// Tells the program how the battle ended, if it is still listening.
  void finish(const World& world);

 private:
  bool tell(const World& world);
  void ask(const World& world);

  LineReader answers_;
  std::uint64_t lines_read_ = 0;
  bool introduced_ = false;
  Decision decision_;
  Tick asks_again_after_ = 0;
};

}  // namespace skerry
