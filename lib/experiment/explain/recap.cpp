#include "experiment/explain/recap.hpp"

#include <deque>

#include "sim/queries.hpp"

namespace skerry {
namespace {

class RecapWriter {
 public:
  explicit RecapWriter(const Battle& battle) : battle_(battle), world_(battle.world()) {
    constexpr Tick kMostSamples = 4000;
    ticks_per_sample_ =
        std::max({world_.settings().tick_rate / 4, world_.rules->last_tick / kMostSamples, 1});
    recap_.health_step = seconds_after(ticks_per_sample_, world_.settings().tick_rate);
    sample_health();
  }

  void add_tick() {
    for (const Event& event : world_.events) {
      if (event.type == EventType::hit) note_hit(event);
      if (event.type == EventType::death && event.target != kNone) note_death(event);
    }
    const Activity activity = current_activity();
    recap_.seconds[static_cast<std::size_t>(activity)] += world_.rules->tick_seconds;
    if (activity == Activity::fighting) note_idlers();
    if (world_.tick % ticks_per_sample_ == 0 || world_.ending) sample_health();
  }

  Recap finish() {
    PerTeam<double> full;
    for (const Unit& unit : world_.units) {
      const UnitTotals& totals = world_.totals[world_.id_of(unit)];
      if (totals.summoner == kNone) full[unit.team] += totals.full_hp;
      if (unit.team != Team::squad) continue;
      Effort& effort = recap_.efforts[world_.role_name(world_.id_of(unit))];
      effort.damage += totals.damage_dealt;
      effort.overkill += totals.overkill;
      effort.healing += totals.healing;
      effort.overhealing += totals.overhealing;
      effort.fighting +=
          ticks_.size() > world_.id_of(unit) ? ticks_[world_.id_of(unit)].fighting : 0;
      effort.idle += ticks_.size() > world_.id_of(unit) ? ticks_[world_.id_of(unit)].idle : 0;
    }
    for (const Team team : kTeams) {
      for (float& value : recap_.health[team]) {
        value = full[team] > 0 ? saturate(static_cast<float>(1 - value / full[team])) : 0;
      }
    }
    return std::move(recap_);
  }

 private:
  DamageSource source_of(const Event& hit) const {
    return {world_.role_name(hit.unit), world_.rules->abilities[hit.ability].name};
  }

  // Until the end, these are the hit points that are missing, since more units may yet come.
  void sample_health() {
    PerTeam<double> missing;
    for (const Unit& unit : world_.units) {
      const UnitTotals& totals = world_.totals[world_.id_of(unit)];
      if (totals.summoner == kNone) missing[unit.team] += totals.full_hp - unit.hp;
    }
    for (const Team team : kTeams) recap_.health[team].push_back(static_cast<float>(missing[team]));
  }

  void note_hit(const Event& hit) {
    last_hit_ = &hit;
    last_blow_in_ = world_.tick;
    if (hit.target != world_.squad.player) return;
    wounds_.emplace_back(world_.tick, hit);
    const Tick oldest = world_.tick - ticks_covering(kLastMoments, world_.settings().tick_rate);
    while (wounds_.front().first < oldest) wounds_.pop_front();
  }

  // The hit that kills is the event before.
  void note_death(const Event& death) {
    const Unit& victim = world_.units[death.unit];
    const GroupId group = (victim.team == Team::enemy ? victim : world_.units[death.target]).group;
    if (victim.team == Team::squad && world_.totals[death.unit].summoner == kNone &&
        !recap_.first_loss) {
      recap_.first_loss = recap_.deaths.size();
    }
    recap_.deaths.push_back(
        {victim.team, world_.role_name(death.unit),
         seconds_after(world_.tick, world_.settings().tick_rate), victim.position,
         world_.island->cells[world_.island->locate(victim.position).cell].terrain,
         group == kNone ? "" : world_.groups[group].name, source_of(*last_hit_)});
    if (death.unit != world_.squad.player) return;
    for (const auto& [tick, hit] : wounds_) {
      recap_.last_wounds[source_of(hit)] += hit.amount.value_or(0);
    }
  }

  Activity current_activity() const {
    const auto sees_enemy = [&](UnitId id) { return world_.units[id].nearest != kNone; };
    const std::vector<UnitId>& ours = world_.awake[Team::squad];
    if (last_blow_in_ == world_.tick || std::ranges::any_of(ours, sees_enemy)) {
      return Activity::fighting;
    }
    if (const std::optional<Plan> plan = battle_.pilot().plan(); plan == Plan::wait) {
      return Activity::marching;
    }
    const auto walks = [&](UnitId id) {
      return length(world_.units[id].velocity) > world_.units[id].speed / 4;
    };
    return (world_.player_is_alive() ? world_.squad.move != Vec2{}
                                     : std::ranges::any_of(ours, walks))
               ? Activity::marching
               : Activity::resting;
  }

  void note_idlers() {
    ticks_.resize(world_.units.size());
    for (const UnitId id : world_.awake[Team::squad]) {
      const Unit& unit = world_.units[id];
      const auto is_in_range = [&](UnitId other) {
        return other != kNone && is_within(unit, world_.units[other], unit.stats.range);
      };
      const bool is_busy = unit.state == State::cast || is_in_range(unit.target) ||
                           (!world_.role_of(unit).supports() && is_in_range(unit.nearest));
      ++ticks_[id].fighting;
      ticks_[id].idle += is_busy ? 0 : 1;
    }
  }

  const Battle& battle_;
  const World& world_;
  Recap recap_;
  Tick ticks_per_sample_ = 1;
  const Event* last_hit_ = nullptr;
  Tick last_blow_in_ = -1;
  std::deque<std::pair<Tick, Event>> wounds_;  ///< The player's latest.
  std::vector<Effort> ticks_;                  ///< By unit.
};

}  // namespace

Recap recap_of(Battle& battle) {
  RecapWriter writer(battle);
  battle.finish([&](const World& /*world*/) { writer.add_tick(); });
  return writer.finish();
}

}  // namespace skerry
