#include "battle/role_looks.hpp"

namespace skerry {
namespace {

// The best first: the initials of its words, its consonants, and then anything at all.
std::string letters_for(const std::string& role) {
  std::string name = lower_case(role);
  if (name.starts_with("enemy_")) name.erase(0, name.find('_') + 1);
  std::string initials;
  std::string consonants;
  bool starts_word = true;
  for (const char letter : name) {
    const bool is_letter = letter >= 'a' && letter <= 'z';
    const char shown = is_letter ? static_cast<char>(letter - 'a' + 'A') : letter;
    if ((is_letter && starts_word) || (letter >= '0' && letter <= '9')) initials += shown;
    if (is_letter && std::string_view("aeiou").find(letter) == std::string_view::npos) {
      consonants += shown;
    }
    starts_word = !is_letter;
  }
  return initials + consonants + "123456789ABCDEFGHJKLMNPQRSTUVWXYZ";
}

// An enemy that outweighs a member of the squad several times over is one, tagged or not.
bool is_boss(const World& world, RoleId id, double squad_hp) {
  constexpr double kTimesTougher = 4;
  const Role& role = world.rules->roles[id].role;
  if (std::ranges::any_of(role.tags,
                          [](const std::string& tag) { return same_name(tag, "boss"); })) {
    return true;
  }
  return role.hp * world.settings().power.of[Team::enemy] >= kTimesTougher * squad_hp &&
         std::ranges::count(world.totals, id, &UnitTotals::role) <= 2;
}

}  // namespace

std::vector<RoleLook> choose_role_looks(const World& world) {
  const Rulebook& rules = *world.rules;
  PerTeam<std::set<RoleId>> fielded = rules.fielded_roles();
  double squad_hp = 0;
  for (const Unit& unit : world.units) {
    const UnitTotals& totals = world.totals[world.id_of(unit)];
    fielded[unit.team].insert(totals.role);
    if (unit.team == Team::squad) squad_hp += totals.full_hp / world.living[Team::squad];
  }
  fielded[Team::squad].erase(rules.find_role(kPlayerRole));

  std::vector<RoleLook> looks(rules.roles.size());
  for (const RoleId id : fielded[Team::enemy]) looks[id].is_boss = is_boss(world, id, squad_hp);
  for (std::set<RoleId>& roles : fielded.values) {
    if (roles.size() == 1) roles.clear();  // Its team's shape says enough.
  }
  // Every role gets its first choice, if that is free, before any gets a later one.
  PerTeam<std::string> taken;
  for (const std::size_t choices : {std::size_t{1}, std::string::npos}) {
    for (RoleId id = 0; id < looks.size(); ++id) {
      std::vector<Team> teams;
      std::ranges::copy_if(kTeams, std::back_inserter(teams),
                           [&](Team team) { return fielded[team].contains(id); });
      if (teams.empty() || !looks[id].letter.empty()) continue;
      const std::string letters = letters_for(rules.roles[id].name).substr(0, choices);
      const std::size_t free =
          letters.find_first_not_of(taken[teams.front()] + taken[teams.back()]);
      if (free == std::string::npos) continue;
      looks[id].letter = letters[free];
      for (const Team team : teams) taken[team] += letters[free];
    }
  }
  return looks;
}

}  // namespace skerry
