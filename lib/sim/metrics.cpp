#include "sim/metrics.hpp"

namespace skerry {
namespace {

template <Team kTeam, double UnitTotals::*kFigure>
double team_total(const World& world) {
  double sum = 0;
  for (UnitId id = 0; id < world.units.size(); ++id) {
    if (world.units[id].team == kTeam) sum += world.totals[id].*kFigure;
  }
  return sum;
}

template <Team kTeam>
double hp_left(const World& world) {
  double sum = 0;
  for (const Unit& unit : world.units) sum += unit.team == kTeam ? unit.hp : 0;
  return sum;
}

// A summon whose time ran out was not lost.
template <Team kTeam>
double share_left(const World& world) {
  double full = 0;
  for (const Unit& unit : world.units) {
    const UnitTotals& totals = world.totals[world.id_of(unit)];
    if (unit.team == kTeam && (unit.alive() || totals.killed_by != kNone)) full += totals.full_hp;
  }
  return full > 0 ? hp_left<kTeam>(world) / full : 0;
}

template <Team kTeam>
double count_living(const World& world) {
  return world.living[kTeam];
}

// The loser's survivors do not count, or a loss could score above a win.
double margin(const World& world) {
  const Outcome outcome = world.ending.value_or(Ending{}).outcome;
  return (outcome == Outcome::loss ? 0 : share_left<Team::squad>(world)) -
         (outcome == Outcome::win ? 0 : share_left<Team::enemy>(world));
}

}  // namespace

constexpr std::array<Metric, kMetricCount> kMetrics{{
    {"time", "Seconds that the battle lasted.",
     [](const World& world) { return seconds_after(world.tick, world.settings().tick_rate); }},
    {"squad_alive", "Units of the squad's team that are left.", count_living<Team::squad>},
    {"enemies_alive", "Enemies that are left.", count_living<Team::enemy>},
    {"squad_hp", "Hit points that the squad's team has left.", hp_left<Team::squad>},
    {"enemy_hp", "Hit points that the enemy has left.", hp_left<Team::enemy>},
    {"margin",
     "From -1 to 1. In a win, the squad's share of its full hit points; in a loss, minus the "
     "enemy's; otherwise the first less the second.",
     margin},
    {"camps_cleared", "Enemy camps and ambushes that were defeated.",
     [](const World& world) { return static_cast<double>(world.camps_cleared); }},
    {"damage_dealt", "Hit points that the enemy lost.",
     team_total<Team::enemy, &UnitTotals::damage_taken>},
    {"damage_taken", "Hit points that the squad's team lost.",
     team_total<Team::squad, &UnitTotals::damage_taken>},
    {"healing", "Hit points that the squad's team restored.",
     team_total<Team::squad, &UnitTotals::healing>},
    {"player_distance", "How far the player walked and dashed.",
     [](const World& world) {
       return world.squad.player == kNone ? 0.0 : world.units[world.squad.player].distance;
     }},
    {"unit_steps", "The living, awake units of every tick, added up.",
     [](const World& world) { return static_cast<double>(world.unit_steps); }},
    {"zones_held", "Zones that the squad's team holds at the end.",
     [](const World& world) {
       return static_cast<double>(std::ranges::count(world.zones, Team::squad, &Zone::owner));
     }},
}};

std::size_t metric_index(std::string_view name) {
  return static_cast<std::size_t>(std::ranges::find(kMetrics, name, &Metric::name) -
                                  kMetrics.begin());
}

MetricValues measure(const World& world) {
  MetricValues values{};
  for (std::size_t i = 0; i < kMetricCount; ++i) values[i] = kMetrics[i].measure(world);
  return values;
}

}  // namespace skerry
