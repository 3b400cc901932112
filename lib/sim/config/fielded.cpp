// Which roles can come into a battle.
#include "sim/config/rulebook.hpp"

namespace skerry {
namespace {

// Follows abilities to those that they set off or grant, and to the roles that they summon.
class Muster {
 public:
  explicit Muster(const Rulebook& rules) : rules_(rules) {}

  void add(Team team, const HeadCount& units) {
    for (const auto& [name, count] : units.by_role) {
      if (count > 0) add_role(team, rules_.find_role(name));
    }
  }

  void add_role(Team team, RoleId role) {
    if (!fielded_[team].insert(role).second) return;
    for (const AbilityId id : rules_.roles[role].abilities) add_ability(team, id);
  }

  void add_ability(Team team, AbilityId id) {
    if (id != kNone && seen_[team].insert(id).second) waiting_.emplace_back(team, id);
  }

  PerTeam<std::set<RoleId>> finish() {
    while (!waiting_.empty()) {
      const auto [team, id] = waiting_.back();
      waiting_.pop_back();
      follow(team, rules_.abilities[id]);
    }
    return fielded_;
  }

 private:
  void follow(Team team, const AbilityEntry& entry) {
    add_ability(team, entry.then);
    for (const auto& [role, count] : entry.summon) add_role(team, role);
    const Affects affected = entry.stats.affected();
    const bool is_own_aura = entry.trigger == AbilityTrigger::always && entry.stats.radius == 0;
    for (const StatusId status : entry.apply) {
      for (const AbilityId id : rules_.statuses[status].abilities) {
        if (affected != Affects::enemies || is_own_aura) add_ability(team, id);
        if (affected != Affects::allies && !is_own_aura) add_ability(opponent_of(team), id);
      }
    }
  }

  const Rulebook& rules_;
  PerTeam<std::set<RoleId>> fielded_;
  PerTeam<std::set<AbilityId>> seen_;
  std::vector<std::pair<Team, AbilityId>> waiting_;
};

}  // namespace

PerTeam<std::set<RoleId>> Rulebook::fielded_roles() const {
  Muster muster(*this);
  if (settings.player) {
    muster.add_role(Team::squad, find_role(kPlayerRole));
    muster.add_ability(Team::squad, pressed_ability);
    muster.add(Team::squad, settings.squad);
  }
  if (settings.camps.count > 0) muster.add(Team::enemy, settings.camps.mix);
  for (const GroupBlueprint& group : groups) muster.add(group.settings.team, group.settings.units);
  for (const Trigger& trigger : triggers) {
    if (trigger.recruit != kNone) muster.add_role(Team::squad, trigger.recruit);
  }
  return muster.finish();
}

}  // namespace skerry
