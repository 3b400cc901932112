#include "replay/rerun.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "replay/divergence.hpp"
#include "scenario/diff.hpp"
#include "scenario/load.hpp"

namespace skerry {
namespace {

Scenario scenario_in(const Replay& replay, const std::string& text, const Overrides& overrides) {
  ScenarioSource source;
  source.file = replay.name;
  source.text = text;
  source.is_stored_dump = true;
  source.overrides = overrides;
  if (!sets_path(overrides, "island.file")) source.island = replay.stage.island;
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

void check_amendable(const Scenario& before, const Scenario& after,
                     const std::vector<ChangedField>& changed) {
  static const std::vector<std::string> amendable{
      "roles",          "command",       "commands",      "player.pilot",   "player.novice",
      "player.careful", "player.expert", "player.script", "player.ability", "abilities",
      "statuses",       "formation",     "combat",        "power"};
  for (const ChangedField& change : changed) {
    if (std::ranges::any_of(amendable, [&](auto& key) { return change.is_within(key); })) continue;
    throw InputError(fmt::format("{} cannot change in mid-battle; --resume can --set {}",
                                 change.path, list_in_words(amendable, "and")));
  }
  if (keys_of(before.battle.roles) != keys_of(after.battle.roles) ||
      keys_of(before.battle.commands) != keys_of(after.battle.commands) ||
      keys_of(before.battle.abilities) != keys_of(after.battle.abilities) ||
      keys_of(before.battle.statuses) != keys_of(after.battle.statuses)) {
    throw InputError(
        "in mid-battle, roles, abilities, statuses and commands can be changed, but none can be "
        "added or removed");
  }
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
  for (const auto& [after_tick, scenario, gives_command] : setup_.amendments) {
    Scenario after = scenario_in(*replay_, scenario, overrides_);
    const std::vector<ChangedField> changed = changed_fields(*before, after);
    check_amendable(*before, after, changed);

    Turn turn{after_tick,
              std::make_shared<const PreparedScenario>(std::move(after), battle().island())};
    const Rulebook& rules = turn.prepared->rules();
    if (gives_command) turn.command = rules.find_command(rules.settings.command);
    // An autopilot gives commands only if the scenario's is `normal`, and settles that as it
    // starts.
    const auto& player = rules.settings.player;
    turn.new_pilot = std::ranges::any_of(changed, [&](const ChangedField& change) {
      return change.is_within("player") ||
             (change.path == "command" && player && player->habits() != nullptr);
    });
    before = &turns_.emplace_back(std::move(turn)).prepared->scenario();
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
    const Turn& turn = turns_[next_turn_];
    battle().amend(*turn.prepared, turn.command, turn.new_pilot);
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
