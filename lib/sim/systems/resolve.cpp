// The tick's damage and healing take effect together, so two units can kill each other.
#include "sim/footing.hpp"
#include "sim/systems/systems.hpp"

namespace skerry {
namespace {

constexpr Duration kAlertTime{2 * kMicro};

// Ten hits of 0.1 must finish a unit with 1 hit point, though they add up to a hair less.
constexpr double kRoundingShare = 1e-12;

void sort_by_attacker(std::vector<Hit>& hits) {
  std::ranges::sort(hits, {}, [](const Hit& hit) { return std::pair(hit.from, hit.order); });
}

void absorb_and_add_up(World& world) {
  for (Hit& hit : world.scratch.hits) {
    if (hit.to == world.squad.player) {
      const double absorbed = std::min(hit.amount, world.squad.shield);
      world.squad.shield -= absorbed;
      hit.amount -= absorbed;
    }
    world.totals[hit.to].incoming += hit.amount;
  }
}

// Healing may go past full health by as much as this tick's damage will take off again.
void apply_heal(World& world, const Hit& heal) {
  Unit& patient = world.units[heal.to];
  UnitTotals& totals = world.totals[heal.to];
  const double room = std::max(totals.full_hp + totals.incoming - patient.hp, 0.0);
  const double restored = std::min(heal.amount, room);
  patient.hp += restored;
  totals.healing_received += restored;
  world.totals[heal.from].healing += restored;
  if (restored > 0) world.last_hp_change = world.tick;
  world.emit({EventType::heal, heal.from, heal.to, restored, patient.position});
}

void kill(World& world, UnitId id, UnitId killer) {
  Unit& unit = world.units[id];
  unit.state = State::dead;
  unit.velocity = {};
  unit.nearest = unit.target = kNone;
  world.totals[id].died_in = world.tick;
  world.totals[id].killed_by = killer;
  ++world.totals[killer].kills;
  world.scratch.fallen.push_back(id);
  world.emit({.type = EventType::death,
              .unit = id,
              .target = killer,
              .position = unit.position,
              .name = world.role_name(id)});
}

void alert_group(World& world, Group& group) {
  const bool was_calm = world.tick >= group.alert_until;
  group.alert_until = world.tick + ticks_covering(kAlertTime, world.settings().tick_rate);
  if (was_calm && group.seeks_when_alert()) reconsider_all(world, group);
  if (group.status == Group::Status::asleep) world.watch.next_check = 0;
}

void apply_hit(World& world, const Hit& hit) {
  Unit& victim = world.units[hit.to];
  UnitTotals& totals = world.totals[hit.to];
  const bool lethal = hit.amount > 0 && victim.hp - hit.amount <= totals.full_hp * kRoundingShare;
  const double lost = lethal ? victim.hp : hit.amount;
  victim.hp -= lost;
  totals.incoming = 0;
  totals.damage_taken += lost;
  world.totals[hit.from].damage_dealt += lost;
  world.totals[hit.from].overkill += std::max(hit.amount - lost, 0.0);
  if (lost > 0) world.last_hp_change = world.tick;
  if (victim.group != kNone) alert_group(world, world.groups[victim.group]);
  world.emit({EventType::hit, hit.from, hit.to, lost, victim.position});
  if (lethal && victim.alive()) kill(world, hit.to, hit.from);
}

void update_health(World& world, UnitId id) {
  Unit& unit = world.units[id];
  const double full_hp = world.totals[id].full_hp;
  unit.hp = std::min(unit.hp, full_hp);
  unit.health = static_cast<float>(unit.hp / full_hp);
  const bool enraged = unit.health < world.role_of(unit).enrage.below;
  if (std::exchange(unit.enraged, enraged) != enraged) update_stats(world, unit);
  reconsider(world, unit);
}

[[gnu::noinline]] void apply_all(World& world) {
  std::vector<Hit>& hits = world.scratch.hits;
  std::vector<Hit>& heals = world.scratch.heals;
  sort_by_attacker(hits);
  sort_by_attacker(heals);
  absorb_and_add_up(world);
  for (const Hit& heal : heals) apply_heal(world, heal);
  for (const Hit& hit : hits) apply_hit(world, hit);
  for (const Hit& heal : heals) update_health(world, heal.to);
  for (const Hit& hit : hits) update_health(world, hit.to);
  hits.clear();
  heals.clear();
}

}  // namespace

void resolve(World& world) {
  if (!world.scratch.hits.empty() || !world.scratch.heals.empty()) apply_all(world);
}

}  // namespace skerry
