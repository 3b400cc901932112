#include "sim/systems/systems.hpp"

namespace skerry {

constexpr std::array<System, kSystemCount> kSystems{{
    {"wake", wake},
    {"orders", give_orders},
    {"auras", spread_auras},
    {"sense", sense},
    {"decide", decide},
    {"abilities", use_abilities},
    {"steer", steer},
    {"move", move},
    {"collide", collide},
    {"substeps", finish_substeps},
    {"attack", attack},
    {"projectiles", fly_projectiles},
    {"over time", act_over_time},
    {"resolve", resolve},
    {"wear off", wear_off},
    {"spawn", spawn_and_compact},
    {"objective", judge_objective},
}};

void begin_tick(World& world, const PlayerInput& input) {
  ++world.tick;
  world.events.clear();
  world.flashes.clear();
  apply_input(world, input);
}

namespace {

// Unlike a loop, this makes each a direct call, which can be inlined.
template <std::size_t kIndex = 0>
void run_systems(World& world) {
  if constexpr (kIndex < kSystemCount) {
    constexpr auto kRun = kSystems[kIndex].run;
    kRun(world);
    run_systems<kIndex + 1>(world);
  }
}

}  // namespace

// Flattened, a system with nothing to do costs one test. Those with much to do are `noinline`.
[[gnu::flatten]] void step(World& world, const PlayerInput& input) {
  begin_tick(world, input);
  run_systems(world);
}

}  // namespace skerry
