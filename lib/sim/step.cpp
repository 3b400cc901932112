#include "sim/systems.hpp"

namespace skerry {

void step(World& world, const PlayerInput& input) {
  ++world.tick;
  world.events.clear();
  world.explosions.clear();

  apply_input(world, input);
  wake(world);
  sense(world);
  decide(world);
  steer(world);
  move(world);
  collide(world);
  attack(world);
  fly_projectiles(world);
  resolve(world);
  spawn_and_compact(world);
  judge_objective(world);
}

}  // namespace skerry
