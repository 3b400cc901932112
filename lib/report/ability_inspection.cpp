#include "report/ability_inspection.hpp"

#include <fmt/format.h>

#include "battle/unit_json.hpp"
#include "core/numbers.hpp"
#include "sim/systems/aiming.hpp"

namespace skerry {
namespace {

std::string hindrance_words(const World& world, const AbilitySlot& slot, const AbilityRow& ability,
                            Hindrance hindrance) {
  const Unit& owner = world.units[slot.unit];
  switch (hindrance) {
    case Hindrance::used_up: return "its `uses` are spent";
    case Hindrance::unseen: return "`first` starts when its owner sees an opponent";
    case Hindrance::cooldown:
      return slot.totals.uses + slot.rolls == 0 ? "`first` has yet to pass" : "it is on cooldown";
    case Hindrance::blocked: return "a status blocks it";
    case Hindrance::mana:
      return fmt::format("it costs {} mana, and there is {}", short_number(ability.cost),
                         short_number(mana_of(world, owner, world.end_of_tick())));
    case Hindrance::condition:
      return fmt::format("`if.{}` does not hold", failed_condition(world, owner, ability));
    case Hindrance::none: break;
  }
  return {};
}

// Asks again with one demand fewer each time, to find the one that rules everyone out.
std::string why_no_target(const World& world, const Unit& owner, AbilityRow ability) {
  const auto finds = [&](Waste waste) { return find_aim(world, owner, ability, waste) != kNone; };
  if (finds(Waste::avoided)) return {};
  const std::optional<int> least = std::exchange(ability.conditions.targets, std::nullopt);
  if (least && finds(Waste::avoided)) {
    return fmt::format("it would affect fewer than `if.targets`, {}", *least);
  }

  AbilityEntry entry = *ability.entry;
  ability.entry = &entry;
  const Waste waste =
      ability.target == Aim::self && ability.radius > 0 ? Waste::avoided : Waste::allowed;
  if (waste == Waste::allowed && finds(waste)) return "it would be wasted on anyone in range";
  ability.conditions.target_health_below.reset();
  if (finds(waste)) return "`if.target_health_below` holds for nobody in range";
  ability.conditions.target_health_above.reset();
  if (finds(waste)) return "`if.target_health_above` holds for nobody in range";
  entry.target_has.clear();
  if (finds(waste)) return "`if.target_has` holds for nobody in range";
  entry.target_lacks.clear();
  if (finds(waste)) return "`if.target_lacks` holds for nobody in range";
  if (ability.target == Aim::self) return "nobody whom it would affect is within its `radius`";
  if (ability.target == Aim::enemy && taunter_of(world, owner) != kNone) {
    return "the one who taunts its owner is out of range";
  }
  return fmt::format("no {} is in range", name_of(ability.target));
}

std::string why_not_used(const World& world, const AbilitySlot& slot) {
  const Unit& owner = world.units[slot.unit];
  if (!owner.alive()) return "its owner is dead";
  const AbilityRow ability = ability_of(world, owner, slot.ability);
  if (slot.is_on) return "it is on";
  if (owner.state == State::cast && owner.casting == slot.ability) return "it is being cast";
  const Hindrance hindrance = hindrance_to(world, slot, ability, world.end_of_tick());
  if (hindrance != Hindrance::none) return hindrance_words(world, slot, ability, hindrance);
  if (is_pressed(world, slot)) return "it waits to be pressed";
  if (slot.trigger == AbilityTrigger::always) return "its own status makes its `if` false";
  if (slot.trigger == AbilityTrigger::spawn) return "it is used only as its owner gains it";
  if (slot.trigger != AbilityTrigger::ready) {
    return fmt::format("it waits for its trigger, `{}`", name_of(slot.trigger));
  }
  if (!owner.awake) return "its owner is asleep";
  if (owner.state == State::cast) {
    return "its owner is casting " + world.rules->abilities[owner.casting].name;
  }
  std::string why = why_no_target(world, owner, ability);
  if (!why.empty()) return why;
  return slot.due_in == world.tick + 1 && slot.ready_at <= world.now()
             ? "an earlier ability in the list came first"
             : "it is ready, and waits for its owner's next decision";
}

}  // namespace

Json abilities_json(const World& world, UnitId id) {
  Json list = Json::array();
  for (const AbilitySlot& slot : world.slots.of(id)) {
    if (!slot.is_held) continue;
    list.push_back({{"name", world.rules->abilities[slot.ability].name},
                    {"uses", slot.totals.uses},
                    {"ready_in", seconds_until(world, slot.ready_at)},
                    {"why", why_not_used(world, slot)}});
  }
  return list;
}

}  // namespace skerry
