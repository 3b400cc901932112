#include "sim/config/innate.hpp"

#include "core/hash.hpp"

namespace skerry {
namespace {

// A radius of 0 would mean no area at all.
float as_area(float radius) { return std::max(radius, std::numeric_limits<float>::min()); }

AbilityStats attack_of(const RoleStats& role) {
  AbilityStats attack;
  attack.cooldown = role.cooldown;
  attack.cast_time = role.cast_time;
  if (role.attack == Attack::heal) {
    attack.target = Aim::ally;
    attack.heal = role.heal;
    return attack;
  }
  attack.damage = role.damage;
  if (role.attack == Attack::slam) {
    attack.target = Aim::self;
    attack.affects = Affects::enemies;
  }
  if (role.attack == Attack::slam || role.attack == Attack::blast) {
    attack.radius = as_area(role.blast_radius);
  }
  if (role.attack == Attack::shot || role.attack == Attack::blast) {
    attack.projectile_speed = role.projectile_speed;
    attack.projectile_life = role.projectile_life;
    attack.projectile_radius = role.projectile_radius;
    attack.pierce = role.pierce;
    attack.arc = role.arc;
  }
  return attack;
}

AbilityStats enrage_of(const RoleStats& role) {
  AbilityStats aura;
  aura.conditions.health_below = role.enrage.below;
  return aura;
}

AbilityStats rally_of(const RoleStats& role) {
  AbilityStats aura;
  aura.radius = as_area(role.rally_radius);
  aura.affects = Affects::allies;
  aura.include_self = false;
  aura.strength = role.rally_cohesion;
  return aura;
}

AbilityEntry innate(const std::string& name, AbilityTrigger trigger,
                    AbilityStats (*from_role)(const RoleStats&), std::vector<StatusId> apply = {}) {
  AbilityEntry entry;
  entry.name = name;
  entry.key = hash_of(std::string_view("innate"), std::string_view(name));
  entry.from_role = from_role;
  entry.trigger = trigger;
  entry.apply = std::move(apply);
  return entry;
}

RoleChange change_of(const std::string& path, std::string_view value) {
  return {parse_role_change(path, value).change, RolePart::stats, kNone, std::nullopt};
}

}  // namespace

std::vector<AbilityEntry> innate_abilities() {
  using enum AbilityTrigger;
  return {innate("attack", ready, attack_of), innate("regen", ready, nullptr),
          innate("enrage", always, enrage_of, {kEnraged}),
          innate("rally", always, rally_of, {kRallied})};
}

std::vector<StatusEntry> innate_statuses() {
  std::vector<StatusEntry> statuses(kInnateStatuses);
  StatusEntry& enraged = statuses[kEnraged];
  enraged.name = "enraged";
  enraged.color = rgb(0xff5a2b);
  for (const std::string field : {"damage", "speed", "cooldown"}) {
    enraged.changes.push_back(change_of(field, "*1"));
    enraged.changes.back().scale_field = change_of("enrage." + field, "*1").field;
  }
  StatusEntry& rallied = statuses[kRallied];
  rallied.name = "rallied";
  rallied.color = rgb(0xffe27a);
  rallied.changes.push_back(change_of("steering.cohesion", "+1"));
  return statuses;
}

AbilityEntry raising(RoleId risen) {
  AbilityEntry entry = innate("raise", AbilityTrigger::corpse, nullptr);
  if (risen != kNone) entry.summon.emplace_back(risen, 1);
  return entry;
}

}  // namespace skerry
