// A sandbox with a battle that is short, and about even.
#pragma once

#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {

/// It has even.yaml, of three against three; squad.yaml, with a player; and duel.yaml, which leaves
/// nothing to chance.
struct Workshop : Sandbox {
  Workshop() {
    write("even.yaml", R"(
island: {shape: flat, cells: 64}
tick_rate: 10
player: none
combat: {damage_spread: 0.5}
roles: {guard: {extends: enemy_melee}}
groups:
  ours: {team: squad, at: [0.48, 0.5], spawn_radius: 0.02, behavior: charge, units: {guard: 3}}
  theirs: {at: [0.52, 0.5], spawn_radius: 0.02, behavior: charge, units: {enemy_melee: 3}}
)");
    write("squad.yaml", R"(
island: {shape: flat, cells: 64}
tick_rate: 10
player: {at: [0.48, 0.5], pilot: reckless}
roles:
  hero: {extends: melee, damage: 40}
  clown: {extends: melee, damage: 0, hp: 1}
groups:
  foes: {at: [0.53, 0.5], behavior: charge, units: {enemy_melee: 7}}
)");
    write("duel.yaml", read_bytes(source_path("tests/cases/duel.yaml")));
  }

  nlohmann::json json(const std::string& command, int status = 0) const {
    const Output output = run(command + " --json");
    CAPTURE(command, output.err, output.out.substr(0, 2000));
    REQUIRE(output.status == status);
    return nlohmann::json::parse(output.out);
  }
};

}  // namespace skerry
