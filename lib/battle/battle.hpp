// One scenario and one seed, played by its pilot.
#pragma once

#include <functional>

#include "battle/prepared_scenario.hpp"
#include "pilot/pilot.hpp"

namespace skerry {

class Battle {
 public:
  /// The prepared scenario must outlive the battle. Keeping events changes nothing else.
  explicit Battle(const PreparedScenario& prepared, bool keep_events = false)
      : prepared_(&prepared), keep_events_(keep_events) {}

  /// Sets up tick 0, reusing the last battle's buffers. False if there is nobody to defeat.
  bool try_start(std::uint64_t seed);

  /// The same in any scenario, given the island that the seed has there.
  bool try_start(const PreparedScenario& prepared, std::shared_ptr<const Island> island,
                 std::uint64_t seed);

  /// The same, but that is an InputError, which says why.
  void start(std::uint64_t seed);

  /// From the next start on.
  void keep_events(bool keep) { keep_events_ = keep; }

  bool is_over() const { return world_.ending.has_value(); }
  void step();

  /// Steps with an input from elsewhere. The pilot still thinks, so that it can take over later.
  void step(const PlayerInput& input);

  /// Goes on under another scenario's rules, within the bounds that `amend_rules` sets, and with a
  /// new pilot if asked. A command of `kNone` leaves the squad's as it is.
  void amend(const PreparedScenario& prepared, CommandId command, bool new_pilot);

  /// Steps to the end, calling `after_tick` if there is one. Ctrl-C throws Interrupted.
  void finish(const std::function<void(const World&)>& after_tick = {});

  const World& world() const { return world_; }
  const PreparedScenario& prepared() const { return *prepared_; }
  const std::shared_ptr<const Island>& island() const { return island_; }
  Pilot& pilot() { return pilot_; }
  const Pilot& pilot() const { return pilot_; }

  /// What the last tick was played with.
  const PlayerInput& input() const { return input_; }

 private:
  void play_tick();

  const PreparedScenario* prepared_;
  bool keep_events_;
  std::shared_ptr<const Island> island_;
  World world_;
  Pilot pilot_;
  PlayerInput input_;
};

/// The paths of the groups and zones that were placed `in` a terrain which the island lacks.
std::vector<std::string> list_misplaced(const World& world);

/// The names of the triggers that have not fired.
std::vector<std::string> list_unfired(const World& world);

}  // namespace skerry
