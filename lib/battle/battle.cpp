#include "battle/battle.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/interrupt.hpp"

namespace skerry {

namespace {

[[noreturn]] void refuse_runaway(const PreparedScenario& prepared, const World& world) {
  throw InputError(fmt::format(
      "{}, seed {}: after {:.1f} s there are {} units, and the summons of abilities.{} would "
      "multiply past the limit of {}; "
      "give it a longer `cooldown`, or `uses`, or summon a role that does not summon",
      prepared.scenario().name, world.seed, seconds_after(world.tick, world.settings().tick_rate),
      with_commas(world.units.size()), world.rules->abilities[world.runaway].name,
      with_commas(kMaxUnits)));
}

}  // namespace

bool Battle::try_start(std::uint64_t seed) {
  return try_start(*prepared_, prepared_->island_for(seed), seed);
}

bool Battle::try_start(const PreparedScenario& prepared, std::shared_ptr<const Island> island,
                       std::uint64_t seed) {
  prepared_ = &prepared;
  island_ = std::move(island);
  start_battle(world_, prepared_->rules(), *island_, seed, keep_events_);
  pilot_.start(world_);
  input_ = {};
  return has_something_to_win(world_);
}

void Battle::start(std::uint64_t seed) {
  if (try_start(seed)) return;
  const BattleSettings& settings = world_.settings();
  const CampSettings& camps = settings.camps;
  const std::string cause =
      !settings.targets.empty()
          ? "no enemy on its island is among the `targets`"
          : fmt::format(
                "its island has no room for any camp. A camp needs inland ground at elevation {} "
                "to {} (camps.min_elevation, camps.max_elevation), well beyond "
                "camps.activation_radius ({}) from the start",
                camps.min_elevation, camps.max_elevation, camps.activation_radius);
  throw InputError(fmt::format("{}: seed {} leaves no enemy to clear: {}",
                               prepared_->scenario().name, seed, cause));
}

void Battle::step() {
  input_ = pilot_.decide(world_);
  play_tick();
}

void Battle::step(const PlayerInput& input) {
  if (!is_played_externally(world_.settings())) pilot_.decide(world_);
  input_ = input;
  play_tick();
}

void Battle::amend(const PreparedScenario& prepared, CommandId command, bool new_pilot) {
  prepared_ = &prepared;
  amend_rules(world_, prepared.rules(), command == kNone ? world_.squad.command : command);
  if (new_pilot) pilot_.start(world_);
}

void Battle::play_tick() {
  skerry::step(world_, input_);
  if (world_.runaway != kNone) refuse_runaway(*prepared_, world_);
  if (keep_events_ && !pilot_.news().empty()) {
    world_.events.insert(
        world_.events.begin(),
        {.type = EventType::pilot, .unit = world_.squad.player, .name = pilot_.news()});
  }
}

void Battle::finish(const std::function<void(const World&)>& after_tick) {
  while (!is_over()) {
    throw_if_interrupted();
    step();
    if (after_tick) after_tick(world_);
  }
}

std::vector<std::string> list_misplaced(const World& world) {
  std::vector<std::string> paths;
  for (GroupId id = 0; id < world.rules->groups.size(); ++id) {
    const char* table = world.rules->groups[id].triggered ? "triggers" : "groups";
    if (world.groups[id].misplaced) paths.push_back(join_path(table, world.groups[id].name));
  }
  for (const Zone& zone : world.zones) {
    if (zone.misplaced) paths.push_back(join_path("zones", zone.name));
  }
  return paths;
}

std::vector<std::string> list_unfired(const World& world) {
  std::vector<std::string> names;
  names.reserve(world.waiting_triggers.size());
  for (const std::uint32_t index : world.waiting_triggers) {
    names.push_back(world.rules->triggers[index].name);
  }
  return names;
}

}  // namespace skerry
