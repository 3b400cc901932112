#include "sim/state.hpp"

#include "core/hash.hpp"
#include "sim/metrics.hpp"

namespace skerry {
namespace {

// The members lead from a row to one of its values.
template <auto kRows, auto... kMembers>
constexpr StateField row_field(std::string_view name) {
  constexpr auto kValue = [](const World& world, std::size_t row) {
    return ((world.*kRows)[row].*....*kMembers);
  };
  using T = std::invoke_result_t<decltype(kValue), const World&, std::size_t>;
  return {name, kind_of<T>(), choices_of<T>(), [](const World& world, std::size_t row) {
            return bits_of(decltype(kValue){}(world, row));
          }};
}

template <auto... kMembers>
constexpr StateField world_field(std::string_view name) {
  using T = std::remove_cvref_t<decltype((std::declval<World>().*....*kMembers))>;
  return {name, kind_of<T>(), choices_of<T>(),
          [](const World& world, std::size_t /*row*/) { return bits_of((world.*....*kMembers)); }};
}

template <Team kTeam>
std::uint64_t is_held_by(const World& world, std::size_t zone) {
  return bits_of(world.zones[zone].owner == kTeam);
}

template <auto kRows>
std::size_t count_rows(const World& world) {
  return (world.*kRows).size();
}

constexpr std::array kBattleState{
    world_field<&World::tick>("tick"),
    world_field<&World::unit_steps>("unit_steps"),
    world_field<&World::squad, &Squad::shield>("shield"),
    world_field<&World::squad, &Squad::ability_ready_at>("ability_ready_at"),
};

constexpr std::array kUnitState{
    row_field<&World::units, &Unit::team>("team"),
    row_field<&World::units, &Unit::position, &Point2::x>("position.x"),
    row_field<&World::units, &Unit::position, &Point2::y>("position.y"),
    row_field<&World::units, &Unit::velocity, &Vec2::x>("velocity.x"),
    row_field<&World::units, &Unit::velocity, &Vec2::y>("velocity.y"),
    row_field<&World::units, &Unit::hp>("hp"),
    row_field<&World::units, &Unit::stamina>("stamina"),
    row_field<&World::units, &Unit::state>("state"),
    row_field<&World::units, &Unit::target>("target"),
    row_field<&World::units, &Unit::ready_at>("ready_at"),
    row_field<&World::units, &Unit::distance>("distance"),
    row_field<&World::totals, &UnitTotals::attacks>("attacks"),
    row_field<&World::totals, &UnitTotals::damage_dealt>("damage_dealt"),
    row_field<&World::totals, &UnitTotals::healing>("healing"),
    row_field<&World::totals, &UnitTotals::died_in>("died_in"),
};

constexpr std::array kProjectileState{
    row_field<&World::projectiles, &Projectile::position, &Point2::x>("position.x"),
    row_field<&World::projectiles, &Projectile::position, &Point2::y>("position.y"),
    row_field<&World::projectiles, &Projectile::heading, &Vec2::x>("heading.x"),
    row_field<&World::projectiles, &Projectile::heading, &Vec2::y>("heading.y"),
    row_field<&World::projectiles, &Projectile::shooter>("shooter"),
};

constexpr std::array kZoneState{
    StateField{"held_by_squad", ValueKind::flag, {}, is_held_by<Team::squad>},
    StateField{"held_by_enemy", ValueKind::flag, {}, is_held_by<Team::enemy>},
    row_field<&World::zones, &Zone::progress>("progress"),
};

constexpr std::array kStateParts{
    StatePart{"battle", [](const World& /*world*/) { return std::size_t{1}; }, kBattleState},
    StatePart{"unit", count_rows<&World::units>, kUnitState},
    StatePart{"projectile", count_rows<&World::projectiles>, kProjectileState},
    StatePart{"zone", count_rows<&World::zones>, kZoneState},
};

}  // namespace

std::span<const StatePart> state_parts() { return kStateParts; }

std::uint64_t hash_state(const World& world) {
  Hasher hash;
  for (const StatePart& part : kStateParts) {
    for (std::size_t row = 0, rows = part.rows(world); row < rows; ++row) {
      for (const StateField& field : part.fields) hash.add(field.read(world, row));
    }
  }
  return hash.value();
}

}  // namespace skerry
