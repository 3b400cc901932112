#include "play/playtest.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"
#include "scenario/dump.hpp"

namespace skerry {
namespace {

ScenarioSource last_scenario_of(const Replay& replay, const Overrides& overrides) {
  const ReplaySetup& setup = replay.setup;
  ScenarioSource source =
      stored_source(setup.amendments.empty() ? setup.scenario : setup.amendments.back().scenario,
                    replay.stage.island);
  source.overrides = overrides;
  return source;
}

Scenario played_by(Scenario scenario, PilotKind pilot) {
  if (scenario.battle.player) scenario.battle.player->pilot = pilot;
  return scenario;
}

}  // namespace

Playtest::Playtest(ScenarioSource source, int threads)
    : Playtest(std::move(source), nullptr, threads) {}

Playtest::Playtest(const Replay& replay, const Overrides& overrides, int threads)
    : Playtest(last_scenario_of(replay, overrides), &replay, threads) {
  news = replay.note_on_rules();
}

Playtest::Playtest(ScenarioSource source, const Replay* replay, int threads)
    : draft_(std::move(source)),
      seed_(draft_.original().seed),
      history_(replay != nullptr ? std::make_unique<History>(*replay)
                                 : std::make_unique<History>(wanted())),
      odds_(std::max(threads - 1, 1)) {
  const std::optional<PlayerSettings>& player = draft_.original().battle.player;
  if (player && player->pilot != PilotKind::external) pilot_ = player->pilot;
  open_at(0);
  take_draft();
}

bool Playtest::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error& error) {
    problem = error.what();
    return false;
  }
}

Scenario Playtest::wanted() const {
  Scenario scenario = draft_.changed();
  scenario.seed = seed_;
  return scenario;
}

void Playtest::take_draft() {
  knobs_ = list_knobs(draft_.changed(), draft_.original());
  odds_.ask(played_by(draft_.original(), pilot_), played_by(draft_.changed(), pilot_));
  is_behind_draft_ = true;
}

void Playtest::open_at(Tick tick) {
  constexpr double kRunUp = 2;  // Seconds, for effects and the camera to be as they were.
  controls_.forget();
  wants_branch_ = false;
  game_ = std::make_unique<Game>(*history_,
                                 [this](const World& world) { return controls_.decide(world); });
  time_ = game_->stage().seconds_after(tick);
  while (game_->stage().seconds_after(game_->tick()) < time_ - kRunUp) game_->advance();
  screen.watch(*game_);
  screen.advance_to(time_);
  if (selected_ >= battle().world().units.size()) selected_ = battle().world().squad.player;
}

void Playtest::go_to(Tick tick) {
  is_paused = true;
  open_at(std::clamp(tick, 0, history_->length()));
}

void Playtest::start(std::uint64_t seed) {
  Scenario scenario = draft_.changed();
  scenario.seed = seed;
  auto history = std::make_unique<History>(scenario);
  const Game trial(*history, {});  // It throws if the island leaves nobody to fight.
  if (history_->length() > 0) earlier_ = std::move(history_);
  history_ = std::move(history);
  seed_ = seed;
  selected_ = kNone;
  waiting_.clear();
  go_to(0);
}

void Playtest::restart() {
  attempt([&] { start(seed_); });
}

void Playtest::new_island() {
  if (const auto island_seed = draft_.changed().island.seed;
      island_seed && !draft_.changed().island.file) {
    set("island.seed", std::to_string(*island_seed + 1));
  }
  constexpr int kMostTries = 10;
  for (std::uint64_t next = 1; next <= kMostTries; ++next) {
    if (attempt([&] { start(seed_ + next); })) return problem.clear();
  }
}

void Playtest::branch() {
  wants_branch_ = false;
  if (!is_in_the_past()) return;
  history_->cut(game_->tick());
  amend();
}

void Playtest::amend() {
  is_behind_draft_ = false;
  since_amending_ = 0;
  attempt([&] { waiting_ = history_->amend(wanted()); });
}

void Playtest::play_to(double time) {
  constexpr double kBanner = 3;
  constexpr double kBetweenAmendments = 0.1;  // A replay holds the whole scenario for each.
  const Stage& stage = game_->stage();
  if (game_->result()) {
    time = std::min(time, stage.seconds_after(game_->tick()) + kBanner);
  } else if (time > time_) {
    if (wants_branch_) branch();
    if (is_behind_draft_ && !is_in_the_past() &&
        (is_paused || since_amending_ >= kBetweenAmendments)) {
      amend();
    }
  }
  time_ = std::max(time, time_);
  if (!attempt([&] { screen.advance_to(time_); })) go_to(history_->length());
}

void Playtest::pass(double seconds) {
  constexpr double kBetweenLooks = 0.2;
  constexpr double kLongestFrame = 0.1;  // After a stall, the game does not leap.
  throw_if_interrupted();
  since_amending_ += seconds;
  since_looking_ += seconds;
  if (since_looking_ >= kBetweenLooks) {
    since_looking_ = 0;
    attempt([&] {
      const std::uint64_t seed = draft_.original().seed;
      if (!draft_.reload_if_changed()) return;
      if (draft_.original().seed != seed) seed_ = draft_.original().seed;
      problem.clear();
      news = "Reloaded " + draft_.files().front().string();
      take_draft();
      if (history_->length() == 0) start(seed_);
    });
  }
  // Paused, it shows a tick's end, which is what the panel tells of.
  play_to(is_paused ? game_->stage().seconds_after(game_->tick())
                    : time_ + std::min(seconds, kLongestFrame) * speed);
}

void Playtest::step() {
  is_paused = true;
  play_to(game_->stage().seconds_after(game_->tick() + 1));
}

void Playtest::hold_keys(Vec2 direction) {
  controls_.hold_keys(direction);
  wants_branch_ |= direction != Vec2{} && !is_paused;
}

void Playtest::press_ability() {
  controls_.press_ability();
  wants_branch_ = true;
}

void Playtest::give(CommandId command) {
  if (command >= battle().world().rules->commands.size()) return;
  controls_.give(command);
  wants_branch_ = true;
}

void Playtest::click(int x, int y) {
  const UnitSprite* unit = screen.unit_at(x, y);
  if (unit != nullptr) selected_ = unit->id;
  if (controls_.is_handed_over() || !battle().world().player_is_alive()) return;
  if (unit == nullptr) {
    controls_.walk_to(screen.place_at(x, y));
    wants_branch_ = true;
  } else if (unit->team == Team::enemy && (!is_in_the_past() || wants_branch_)) {
    controls_.focus_on(unit->id);
  }
}

void Playtest::hand_over(bool to_pilot) {
  controls_.hand_to(to_pilot ? played_by(draft_.changed(), pilot_).battle.player : std::nullopt);
  wants_branch_ = true;
}

void Playtest::choose_pilot(PilotKind pilot) {
  pilot_ = pilot;
  if (controls_.is_handed_over()) hand_over(true);
  take_draft();
}

void Playtest::set(const std::string& path, const std::optional<std::string>& value) {
  if (!attempt([&] { draft_.set(path, value); })) return;
  problem.clear();
  news.clear();
  take_draft();
  wants_branch_ = true;
}

void Playtest::spawn(GroupSettings group, Point2 place) {
  const auto rounded = [](double value) { return std::round(value * 10'000) / 10'000; };
  place = battle().world().mesh().bounds().clamp(place);
  Json trigger;
  // Within the coming tick, so that it has no part in what has been played.
  trigger["when"]["time"] = rounded((game_->tick() + 0.5) / game_->stage().tick_rate);
  trigger["spawn"] = {{"team", name_of(group.team)},
                      {"units", value_of(slot_of(group.units))},
                      {"behavior", name_of(group.behavior)},
                      {"at", {rounded(place.x), rounded(place.y)}}};
  std::string name;
  const auto is_taken = [&](const BattleSettings& settings) {
    return settings.triggers.contains(name) || settings.groups.contains(name);
  };
  for (int number = 1;
       name.empty() || is_taken(draft_.changed().battle) || is_taken(battle().world().settings());
       ++number) {
    name = fmt::format("spawn_{}", number);
  }
  set("triggers." + name, inline_yaml(trigger));
  if (!draft_.changed().battle.triggers.contains(name)) return;
  attempt([&] {
    const Tick tick = game_->tick();
    auto history = std::make_unique<History>(*history_);
    history->cut(tick);
    history->add_trigger(name, draft_.changed().battle.triggers.at(name));
    history_ = std::move(history);
    open_at(tick);
  });
}

bool Playtest::save() {
  return attempt([&] {
    const std::filesystem::path file = saves_to ? *saves_to : draft_.free_name();
    draft_.save(file);
    saves_to = file;
    problem.clear();
    news = "Saved " + file.string();
  });
}

}  // namespace skerry
