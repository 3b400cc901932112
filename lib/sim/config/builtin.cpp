// The roles, abilities, commands and perks that every scenario starts with.
#include "sim/config/role.hpp"
#include "sim/config/settings.hpp"

namespace skerry {
namespace {

struct RoleRow {
  std::string_view name;
  std::uint32_t color;
  double hp;
  float speed;
  Attack attack;
  double damage;
  float range;
  double cooldown;
};

Role role_from(const RoleRow& row) {
  Role role;
  role.color = rgb(row.color);
  role.hp = row.hp;
  role.speed = row.speed;
  role.attack = row.attack;
  (row.attack == Attack::heal ? role.heal : role.damage) = row.damage;
  if (row.attack == Attack::heal) role.damage = 0;
  role.range = row.range;
  role.cooldown = seconds(row.cooldown);
  return role;
}

void add_squad_roles(NameMap<Role>& roles) {
  using enum Attack;
  const auto add = [&](const RoleRow& row) -> Role& {
    return roles[std::string(row.name)] = role_from(row);
  };
  add({"player", 0xffffff, 150, 0.08F, strike, 20, 0.02F, 0.5});
  Role& melee = add({"melee", 0xf0443c, 120, 0.07F, strike, 18, 0.015F, 0.8});
  Role& archer = add({"archer", 0x35d45a, 80, 0.065F, shot, 12, 0.08F, 1.2});
  Role& healer = add({"healer", 0xffd93b, 70, 0.06F, heal, 5, 0.06F, 2.0});
  Role& mage = add({"mage", 0x3d7bf5, 60, 0.055F, blast, 25, 0.07F, 3.0});

  // separation, alignment, cohesion, follow, attack, avoid_enemies
  melee.steering = {1.0F, 0.2F, 0.4F, 1.0F, 2.0F, 0};
  archer.steering = {1.8F, 0.2F, 0.15F, 1.0F, 1.5F, 2.0F};
  healer.steering = {1.0F, 0.2F, 0.3F, 1.5F, 1.2F, 2.5F};
  mage.steering = {1.2F, 0.2F, 0.2F, 1.0F, 1.5F, 2.0F};
  melee.steering.separation_near_enemies = 0.4F;

  melee.optimal_range = 0.012F;
  archer.optimal_range = 0.07F;
  healer.optimal_range = 0.05F;
  mage.optimal_range = 0.06F;

  archer.height_bonus = 0.5F;
  mage.cast_time = seconds(0.4);
  mage.arc = true;
  mage.targeting = Targeting::clump;
}

void add_enemy_roles(NameMap<Role>& roles) {
  using enum Attack;
  const auto add = [&](const RoleRow& row) -> Role& {
    Role role = role_from(row);
    role.retreat_below = 0;
    if (role.is_ranged()) role.steering = {1.2F, 0.1F, 0.2F, 1.0F, 1.5F, 1.5F};
    return roles[std::string(row.name)] = role;
  };
  add({"enemy_melee", 0x8f1d21, 60, 0.05F, strike, 10, 0.015F, 1.0});
  add({"enemy_ranged", 0x5b2a86, 40, 0.04F, shot, 8, 0.06F, 1.5});
  Role& heavy = add({"enemy_heavy", 0x4a4f5a, 120, 0.055F, strike, 14, 0.018F, 1.4});
  Role& mage = add({"enemy_mage", 0xb8338f, 45, 0.04F, blast, 18, 0.07F, 3.0});
  Role& boss = add({"mountain_boss", 0x7a4a22, 900, 0.035F, slam, 30, 0.025F, 2.0});
  Role& necromancer = add({"necromancer", 0x145c52, 220, 0.04F, shot, 10, 0.07F, 1.5});
  Role& skeleton = add({"skeleton", 0xcfc8b0, 25, 0.045F, strike, 6, 0.015F, 1.0});

  heavy.armor = 10;
  heavy.radius = 0.006F;
  mage.cast_time = seconds(0.4);
  mage.arc = true;
  mage.targeting = Targeting::clump;
  boss.radius = 0.009F;
  boss.enrage.below = 0.5F;
  necromancer.radius = 0.006F;
  necromancer.raises = "skeleton";
  skeleton.raisable = false;
}

}  // namespace

const NameMap<Role>& builtin_roles() {
  static const NameMap<Role> roles = [] {
    NameMap<Role> all;
    add_squad_roles(all);
    add_enemy_roles(all);
    return all;
  }();
  return roles;
}

const NameMap<Ability>& builtin_abilities() {
  static const NameMap<Ability> abilities = [] {
    NameMap<Ability> all;
    const auto add = [&](const std::string& name, double cooldown) -> Ability& {
      all[name].target = Aim::self;
      all[name].cooldown = seconds(cooldown);
      return all[name];
    };
    add("dash", 3).distance = 0.03F;

    Ability& shield = add("shield", 8);
    shield.absorb = 40;
    shield.duration = seconds(2);

    Ability& burst = add("burst", 8);
    burst.affects = Affects::enemies;
    burst.radius = 0.04F;
    burst.damage = 30;
    return all;
  }();
  return abilities;
}

const NameMap<Changes>& builtin_commands() {
  static const NameMap<Changes> commands = {
      {"normal", {}},
      {"aggressive",
       {{{"steering.attack", "*1.5"}, {"vision", "*1.4"}, {"retreat_below", "*0.4"}}}},
      {"defensive",
       {{{"steering.follow", "*2"},
         {"steering.cohesion", "*2"},
         {"steering.avoid_enemies", "*1.5"},
         {"retreat_below", "*1.6"}}}},
      {"hold", {{{"holds_slot", "true"}, {"steering.follow", "*3"}}}},
      {"spread",
       {{{"steering.separation", "*2"}, {"separation_radius", "*2.25"}, {"slot_scale", "*1.8"}}}},
      {"focus", {{{"obeys_focus", "true"}}}},
  };
  return commands;
}

const NameMap<Changes>& builtin_perks() {
  static const NameMap<Changes> perks = {
      {"rally", {{{"healer.rally_cohesion", "1"}}}},
      {"wide_blast", {{{"mage.blast_radius", "*1.5"}}}},
      {"piercing", {{{"archer.pierce", "2"}}}},
  };
  return perks;
}

}  // namespace skerry
