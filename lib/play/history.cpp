#include "play/history.hpp"

#include "replay/rerun.hpp"

namespace skerry {
namespace {

void hand_to_person(Scenario& scenario) {
  if (!scenario.battle.player) return;
  scenario.battle.player->pilot = PilotKind::external;
  scenario.battle.player->script.clear();
}

}  // namespace

History::History(const Scenario& scenario)
    : setup_(setup_of(scenario)), island_(PreparedScenario(scenario).island_for(scenario.seed)) {
  rewrite(hand_to_person);
}

History::History(const Replay& replay) : setup_(replay.setup), island_(replay.stage.island) {
  for (Rerun rerun(replay, {}); !rerun.result();) {
    rerun.advance();
    inputs_.push_back(rerun.battle().input());
  }
  rewrite(hand_to_person);
}

Scenario History::load(const std::string& text) const {
  return load_scenario(stored_source(text, island_));
}

const Scenario& History::latest() const {
  return (turns_.empty() ? first_ : turns_.back().prepared)->scenario();
}

void History::add_turn(const Amendment& amendment) {
  turns_.emplace_back(amendment, latest(), load(amendment.scenario), island_);
}

// Each scenario is loaded from its text, as it will be when a replay is verified.
void History::rewrite(const std::function<void(Scenario&)>& edit) {
  const auto edit_text = [&](std::string& text) {
    Scenario scenario = load(text);
    edit(scenario);
    text = self_contained(std::move(scenario));
  };
  edit_text(setup_.scenario);
  first_ = std::make_shared<const PreparedScenario>(load(setup_.scenario), island_);
  turns_.clear();
  for (Amendment& amendment : setup_.amendments) {
    edit_text(amendment.scenario);
    add_turn(amendment);
  }
}

void History::cut(Tick after_tick) {
  const auto is_later = [&](const auto& change) { return change.after_tick > after_tick; };
  std::erase_if(setup_.amendments, is_later);
  std::erase_if(turns_, is_later);
  inputs_.resize(static_cast<std::size_t>(after_tick));
}

std::string History::amend(const Scenario& wanted) {
  Scenario by_hand = wanted;
  hand_to_person(by_hand);
  if (!has_same_entries(latest().battle, by_hand.battle)) {
    return "the roles, abilities, statuses or commands that came or went";
  }
  std::vector<std::string> rest;
  bool can_take_some = false;
  for (const ChangedField& change : changed_fields(latest(), by_hand)) {
    can_take_some |= is_amendable(change);
    const bool is_remark = change.path == "name" || change.path == "description" ||
                           change.is_within("expect") || change.path == "island.file";
    if (!is_amendable(change) && !is_remark) rest.push_back(change.path);
  }
  if (can_take_some) {
    const std::string& playing =
        setup_.amendments.empty() ? setup_.scenario : setup_.amendments.back().scenario;
    Amendment amendment{length(), amended(playing, self_contained(by_hand)),
                        by_hand.battle.command != latest().battle.command};
    add_turn(amendment);
    setup_.amendments.push_back(std::move(amendment));
    setup_.changes = wanted.changes;
  }
  constexpr std::size_t kMostNamed = 3;
  if (rest.size() > kMostNamed + 1) {
    rest.resize(kMostNamed);
    rest.emplace_back("more");
  }
  return list_in_words(rest, "and");
}

void History::add_trigger(const std::string& name, const TriggerSettings& trigger) {
  rewrite([&](Scenario& scenario) { scenario.battle.triggers[name] = trigger; });
}

FinalResult History::record(const Recorder::Write& write) const {
  std::optional<PlayerSettings> settings = latest().battle.player;
  if (settings) settings->pilot = PilotKind::careful;
  std::optional<Pilot> pilot;
  History whole = *this;
  Game game(whole, [&](const World& world) {
    if (!pilot) pilot.emplace().start(world, settings);
    return pilot->decide(world);
  });
  Recorder recorder(game.battle(), setup_, write);
  while (!game.result()) {
    game.advance();
    recorder.add_tick();
  }
  return game.finish();
}

void Game::advance() {
  std::vector<PlayerInput>& inputs = history_->inputs_;
  const std::vector<Turn>& turns = history_->turns_;
  while (next_turn_ < turns.size() && turns[next_turn_].after_tick <= tick()) {
    turns[next_turn_++].apply(battle());
  }
  const auto index = static_cast<std::size_t>(tick());
  const PlayerInput input = index < inputs.size() ? inputs[index] : player_(battle().world());
  battle().step(input);
  if (index == inputs.size()) inputs.push_back(input);
}

}  // namespace skerry
