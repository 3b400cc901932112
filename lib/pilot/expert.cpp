#include "pilot/expert.hpp"

#include "pilot/outlook.hpp"
#include "sim/knowledge.hpp"
#include "sim/systems/navigation.hpp"
#include "sim/systems/stats.hpp"

namespace skerry {
namespace {

// The plan that it has and so many others. More would mean looking less often.
constexpr std::size_t kChallengers = 5;

constexpr double kMostRoundsSaved = 4;  // On the march, for the start of a fight.
constexpr double kWorthAChange = 0.005;

// The one whose fall would take most off the enemy's damage, for the least work.
UnitId best_to_focus(const World& guess) {
  const Unit& player = guess.units[guess.squad.player];
  Best best;
  for (const UnitId id : guess.awake[Team::enemy]) {
    const Unit& enemy = guess.units[id];
    const float gap = distance(player.position, enemy.position);
    if (gap > player.stats.vision || !walkable_for(guess, player).contains(enemy.cell)) continue;
    const double walk =
        player.speed > 0 ? std::max(gap - player.stats.range, 0.0F) / player.speed : 0;
    best.consider(-output_of(guess, enemy) / (enemy.hp + walk * output_of(guess, player)), gap, id);
  }
  return best.id;
}

}  // namespace

Expert::Expert(const World& world, const PlayerSettings& settings)
    : settings_(settings.expert),
      autopilot_(world, settings),
      first_{*std::ranges::find_if(settings_.plans, is_stance)},
      gambit_(first_),
      horizon_(ticks_covering(settings_.horizon, world.settings().tick_rate)),
      credit_(settings_.effort > 0 ? cost_of_round() : 0) {}

double Expert::cost_of_round() const { return static_cast<double>(kChallengers + 1) * horizon_; }

// Each differs from the present plan in one thing. They take turns, since there is no time for all.
void Expert::list_challengers(std::vector<Gambit>& gambits) {
  const PilotHabits& habits = settings_.habits;
  const std::size_t count = settings_.plans.size();
  for (std::size_t tried = 0; tried < count && gambits.size() <= kChallengers; ++tried, ++turn_) {
    const FightPlan plan = settings_.plans[turn_ % count];
    Gambit gambit = gambit_;
    if (is_stance(plan)) gambit.stance = plan;
    if (plan == FightPlan::focus) {
      gambit.focus = gambit.focus == kNone ? best_to_focus(guess_) : kNone;
    }
    if (plan == FightPlan::command && autopilot_.gives_commands()) {
      gambit.command = static_cast<CommandId>(turn_ / count % guess_.rules->commands.size());
      if (gambit.command == guess_.squad.command) continue;
    }
    if (plan == FightPlan::ability && habits.ability_skill > 0) {
      gambit.uses_ability = pressed_slot(guess_).ready_at <= guess_.end_of_tick();
    }
    if (gambit != gambit_) gambits.push_back(gambit);
  }
}

double Expert::play_out(const Gambit& gambit) {
  trial_ = guess_;
  Autopilot pilot = autopilot_;
  pilot.follow(gambit);
  trial_navigator_.forget();
  const Tick last = guess_.tick + horizon_;
  while (trial_.tick < last && trial_.player_is_alive() && !trial_.ending &&
         trial_.living[Team::enemy] > 0 && trial_.runaway == kNone) {
    step(trial_, pilot.decide(trial_, trial_navigator_));
  }
  credit_ -= trial_.tick - guess_.tick;
  return outlook_of(trial_, guess_, last);
}

void Expert::reconsider(const World& world, Navigator& navigator) {
  gambit_.uses_ability = false;
  if (gambit_.focus != kNone && !world.units[gambit_.focus].alive()) gambit_.focus = kNone;
  // To circle each other for ever would be no win.
  const bool is_stuck = world.tick - world.last_hp_change >
                            ticks_covering(settings_.habits.patience, world.settings().tick_rate) &&
                        world.settings().objective != Objective::survive;
  if (is_stuck || autopilot_.choose_foe(world, navigator) == kNone) {
    gambit_ = first_;
    return;
  }
  if (credit_ < cost_of_round()) return;

  guess_ = world;
  keep_what_squad_knows(guess_);
  std::vector<Gambit> gambits{gambit_};
  list_challengers(gambits);
  if (gambits.size() == 1) return;
  double best = -kInfinity;
  for (const Gambit& gambit : gambits) {
    const double outlook = play_out(gambit) + (&gambit == &gambits.front() ? kWorthAChange : 0);
    if (outlook <= best) continue;
    best = outlook;
    gambit_ = gambit;
  }
}

PlayerInput Expert::decide(const World& world, Navigator& navigator) {
  credit_ = std::min(credit_ + settings_.effort, kMostRoundsSaved * cost_of_round());
  if (autopilot_.is_due(world)) reconsider(world, navigator);
  autopilot_.follow(gambit_);
  return autopilot_.decide(world, navigator);
}

}  // namespace skerry
