#include "support/invariants.hpp"

#include <fmt/format.h>

namespace skerry {

std::string fault_in_units(const World& world) {
  const Mesh& mesh = world.mesh();
  for (const std::vector<UnitId>& team : world.awake.values) {
    for (const UnitId id : team) {
      const Unit& unit = world.units[id];
      const auto fault = [&](std::string_view what) {
        return fmt::format("tick {}: unit {} {}", world.tick, id, what);
      };
      if (!std::isfinite(unit.position.x + unit.position.y + unit.velocity.x + unit.velocity.y +
                         unit.hp)) {
        return fault("has a number that is not finite");
      }
      if (mesh.bounds().clamp(unit.position) != unit.position) return fault("is off the map");
      if (world.settings().terrain.water_blocks &&
          world.island->cells[mesh.locate(unit.position, unit.cell)].water) {
        return fault("is in water");
      }
      if (unit.hp <= 0 || unit.hp > world.totals[id].full_hp) {
        return fault("has impossible hit points");
      }
    }
  }
  return {};
}

std::string fault_in_books(const World& world) {
  constexpr double kRounding = 1e-6;
  PerTeam<double> unexplained_damage;
  PerTeam<double> unexplained_healing;
  int unexplained_deaths = 0;
  // A scenario's own abilities may hurt friends and heal foes.
  const bool crosses_teams = world.settings().abilities.size() > builtin_abilities().size();
  const auto side = [&](Team team) { return crosses_teams ? Team::squad : team; };
  for (UnitId id = 0; id < world.units.size(); ++id) {
    const Unit& unit = world.units[id];
    const UnitTotals& totals = world.totals[id];
    const bool has_expired = !unit.alive() && totals.killed_by == kNone;
    if (has_expired && totals.expires_at > start_of(totals.died_in + 1)) {
      return fmt::format("unit {} died of nothing", id);
    }
    if (!has_expired && !(std::abs(totals.full_hp - totals.damage_taken + totals.healing_received -
                                   unit.hp) < kRounding)) {
      return fmt::format("unit {} has hit points that do not add up", id);
    }
    if (unit.alive() != (unit.hp > 0)) {
      return fmt::format("unit {} is dead with hit points, or alive without", id);
    }
    AbilityTotals credited = totals.by_attack;
    for (const AbilitySlot& slot : world.slots.of(id)) {
      credited.damage += slot.totals.damage;
      credited.healing += slot.totals.healing;
    }
    if (std::abs(credited.damage - totals.damage_dealt) +
            std::abs(credited.healing - totals.healing) >
        kRounding) {
      return fmt::format("unit {} has done what none of its abilities did", id);
    }
    unexplained_damage[side(unit.team)] += totals.damage_taken;
    unexplained_damage[side(opponent_of(unit.team))] -= totals.damage_dealt;
    unexplained_healing[side(unit.team)] += totals.healing_received - totals.healing;
    unexplained_deaths += (unit.alive() || has_expired ? 0 : 1) - totals.kills;
  }
  for (const Team team : kTeams) {
    if (std::abs(unexplained_damage[team]) > kRounding) return "damage dealt is not damage taken";
    if (std::abs(unexplained_healing[team]) > kRounding) {
      return "healing given is not healing received";
    }
  }
  return unexplained_deaths == 0 ? "" : "kills are not deaths";
}

}  // namespace skerry
