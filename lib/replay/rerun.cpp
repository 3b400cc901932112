#include "replay/rerun.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "replay/divergence.hpp"
#include "scenario/diff.hpp"
#include "scenario/load.hpp"

namespace skerry {
namespace {

Scenario scenario_in(const Replay& replay, const std::string& text, const Overrides& overrides) {
  ScenarioSource source =
      stored_source(text, sets_path(overrides, "island.file") ? nullptr : replay.stage.island);
  source.file = replay.name;
  source.overrides = overrides;
  return load_scenario(source);
}

std::shared_ptr<const PreparedScenario> prepared_in(const Replay& replay,
                                                    const Overrides& overrides) {
  Scenario scenario = scenario_in(replay, replay.setup.scenario, overrides);
  const bool same_island =
      std::ranges::none_of(changed_fields(scenario_in(replay, replay.setup.scenario, {}), scenario),
                           [&](const ChangedField& change) {
                             return change.is_within("island") || change.is_within("camps") ||
                                    (change.path == "seed" && !scenario.island.seed);
                           });
  return std::make_shared<const PreparedScenario>(std::move(scenario),
                                                  same_island ? replay.stage.island : nullptr);
}

}  // namespace

Rerun::Rerun(const Replay& replay, const Overrides& overrides)
    : LiveScenes(prepared_in(replay, overrides)),
      replay_(&replay),
      overrides_(overrides),
      setup_(replay.setup),
      recorded_(replay) {
  plan_turns();
}

void Rerun::plan_turns() {
  turns_.clear();
  const Scenario* before = &battle().prepared().scenario();
  for (const Amendment& amendment : setup_.amendments) {
    turns_.emplace_back(amendment, *before, scenario_in(*replay_, amendment.scenario, overrides_),
                        battle().island());
    before = &turns_.back().prepared->scenario();
  }
}

std::vector<std::string> Rerun::branch(Tick after_tick, const Overrides& overrides) {
  keeps_to_recording_for_ = after_tick;
  if (overrides.empty()) return {};
  // What the recording changed later belongs to the future that is being left.
  std::vector<Amendment>& amendments = setup_.amendments;
  const std::size_t dropped = std::erase_if(
      amendments, [&](const Amendment& other) { return other.after_tick > after_tick; });
  const std::string& text = amendments.empty() ? setup_.scenario : amendments.back().scenario;
  const BattleSettings before = scenario_in(*replay_, text, {}).battle;
  const Scenario after = scenario_in(*replay_, text, overrides);

  // Each of these says something even if it repeats what the scenario said at the start.
  const bool gives_command =
      sets_path(overrides, "command") || after.battle.command != before.command;
  wants_program_ = is_played_externally(after.battle) &&
                   (sets_path(overrides, "player.pilot") || !is_played_externally(before));
  amendments.push_back({after_tick, self_contained(after), gives_command});
  std::ranges::copy(after.changes, std::back_inserter(setup_.changes));
  plan_turns();

  std::vector<std::string> notes = after.notes;
  if (dropped > 0) {
    notes.emplace_back("the changes that the replay made after that time are left out");
  }
  if (is_played_externally(after.battle) && !wants_program_) {
    notes.emplace_back(
        "the player repeats the bot's recorded inputs, blind to the change; --set "
        "player.pilot=careful, or external, plays on");
  }
  return notes;
}

void Rerun::amend() {
  for (; next_turn_ < turns_.size() && turns_[next_turn_].after_tick <= tick(); ++next_turn_) {
    turns_[next_turn_].apply(battle());
  }
}

// Once the recording has run out, the player stands still.
PlayerInput Rerun::recorded_input() {
  while (recorded_.tick() <= tick() && !recorded_.result()) recorded_.advance();
  if (recorded_.tick() <= tick()) return {};
  PlayerInput input = recorded_.scene().input;
  const std::vector<std::string>& commands = recorded_.stage().commands;
  input.command = input.command < commands.size()
                      ? battle().prepared().rules().find_command(commands[input.command])
                      : kNone;
  return input;
}

void Rerun::advance() {
  amend();
  const bool must_match = tick() < keeps_to_recording_for_;
  if (must_match || (is_played_externally(battle().world().settings()) && !wants_program_)) {
    battle().step(recorded_input());
  } else {
    battle().step();
  }
  if (!must_match) return;
  if (const std::optional<Divergence> divergence = compare_tick(recorded_, *this)) {
    throw InputError(fmt::format(
        "{} cannot be resumed so late: today's rules part from it in tick {}, at {} s: {}",
        replay_->name, divergence->tick, divergence->time(), divergence->headline()));
  }
}

}  // namespace skerry
