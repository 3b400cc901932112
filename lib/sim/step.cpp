#include "sim/systems/systems.hpp"

namespace skerry {

constexpr std::array<System, kSystemCount> kSystems{{
    {"wake", wake},
    {"orders", give_orders},
    {"sense", sense},
    {"decide", decide},
    {"burst", release_burst},
    {"steer", steer},
    {"move", move},
    {"collide", collide},
    {"substeps", finish_substeps},
    {"attack", attack},
    {"projectiles", fly_projectiles},
    {"resolve", resolve},
    {"spawn", spawn_and_compact},
    {"objective", judge_objective},
}};

void begin_tick(World& world, const PlayerInput& input) {
  ++world.tick;
  world.events.clear();
  world.explosions.clear();
  apply_input(world, input);
}

// Flattened, a system with nothing to do costs one test. Those with much to do are `noinline`.
[[gnu::flatten]] void step(World& world, const PlayerInput& input) {
  begin_tick(world, input);
#pragma GCC unroll 16  // So that each is a direct call, or none.
  for (const System& system : kSystems) system.run(world);
}

}  // namespace skerry
