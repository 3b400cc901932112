#include "pilot/outlook.hpp"

#include "sim/ability_queries.hpp"

namespace skerry {
namespace {

constexpr double kDecisive = 1000;

double per_second(double amount, Duration cooldown) {
  constexpr double kQuickest = 0.1;
  return amount / std::max(cooldown.seconds(), kQuickest);
}

// By Lanchester's square law, a side's strength is its hit points times its damage, and an even
// trade of blows leaves the difference of two strengths as it was. So only better play raises that.
double strength_of(const World& world, Team team) {
  double hp = 0;
  double output = 0;
  for (const Unit& unit : world.units) {
    if (unit.team != team || !unit.alive()) continue;
    hp += unit.hp + shield_of(world, world.id_of(unit)) / 2;  // A shield may well end unspent.
    output += output_of(world, unit);
  }
  return hp * output;
}

}  // namespace

double output_of(const World& world, const Unit& unit) {
  constexpr double kLeast = 1;  // Even one who deals nothing is worth something.
  const Profile& role = world.role_of(unit);
  const double blow =
      role.supports() ? role.heal : role.damage * (1 + role.crit_chance * (role.crit_damage - 1));
  double output = per_second(blow, role.cooldown);
  for (const AbilitySlot& slot : world.slots.of(world.id_of(unit))) {
    if (!slot.is_held) continue;
    const AbilityStats& ability = world.rules->abilities[slot.ability].stats;
    output += per_second(ability.damage + ability.heal + ability.absorb,
                         std::max(ability.cooldown, role.cooldown));
  }
  return std::max(output, kLeast) * world.power_of(unit);
}

double outlook_of(const World& trial, const World& start, Tick last) {
  // The squad picks its fights and heals between them, so its own losses count for more.
  constexpr double kEnemyWeight = 0.6;
  constexpr double kWorthOfHaste = 0.01;
  const double scale =
      std::max(strength_of(start, Team::squad) + strength_of(start, Team::enemy), 1e-9);
  const double unplayed = static_cast<double>(last - trial.tick) / (last - start.tick);
  if (trial.ending && trial.ending->outcome == Outcome::win) return kDecisive + unplayed;
  const Unit& player = trial.units[trial.squad.player];
  double ours = strength_of(trial, Team::squad) / scale;
  const double theirs = strength_of(trial, Team::enemy) / scale;
  if (trial.settings().defeat == Defeat::player) {
    if (!player.alive()) return -kDecisive - unplayed - theirs;
    ours *= std::sqrt(player.health);
  }
  return ours - kEnemyWeight * theirs + (player.alive() ? kWorthOfHaste * unplayed : 0);
}

}  // namespace skerry
