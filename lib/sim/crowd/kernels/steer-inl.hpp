// Each unit follows its intent: it adds separation and the pull of its goal to what it last
// decided, and its velocity closes on the sum.

// A wish weaker than this is no wish, which lets a unit come to a full stop.
inline constexpr float kDeadZone = 0.04F;

// From 0 at the stop to 1 beyond the ramp, and towards where the goal should be by now.
HWY_INLINE Vectors pull_to_goal(const World& world, Block block) {
  const Crowd& crowd = world.crowd;
  const Floats elapsed = ConvertTo(Tag(), all_ints(world.tick) - block.load(crowd.thought_in)) *
                             all(world.rules->tick_seconds) +
                         all(static_cast<float>(crowd.substep) * world.rules->substep_seconds);
  const Vectors goal = block.load(crowd.goal) + block.load(crowd.goal_velocity) * elapsed;
  const Vectors offset = goal - block.load(crowd.position);
  const Floats gap_squared = Max(squared(offset), all(kTiny));
  const Floats left = Max(Sqrt(gap_squared) - block.load(crowd.stop), all(0));
  const Floats per_ramp = all(1) / Max(block.load(crowd.ramp), all(world.tolerance));
  return offset * (Min(left * per_ramp, all(1)) * inverse_root(gap_squared));
}

HWY_INLINE Vectors keep_dry(World& world, Block block, Mask ashore, Mask arriving, Vectors wish) {
  SpilledVectors wishes(wish);
  const std::uint32_t arrivals = bits_of(arriving);
  for_each_lane(ashore, [&](std::size_t lane) HWY_ATTR {
    const Unit& unit = world.units[world.crowd.unit_at(block.first + lane)];
    wishes.set(lane, mind_the_shore(world, unit, wishes[lane], (arrivals >> lane & 1) != 0));
  });
  return wishes.reload();
}

HWY_NOINLINE void note_forces(World& world, Block block, Vectors separation, Vectors pull) {
  SpilledVectors separations(separation);
  SpilledVectors pulls(pull);
  for_each_lane(block.has<kSteers>(world.crowd), [&](std::size_t lane) HWY_ATTR {
    const UnitId id = world.crowd.unit_at(block.first + lane);
    const Intent& intent = world.units[id].intent;
    Forces& forces = world.forces[id];
    forces[Force::separation] = separations[lane];
    forces[Force::avoid_water] = {};
    if (intent.pull > 0) forces[force_of(intent.destination.purpose)] = pulls[lane];
  });
}

HWY_FLATTEN bool steer(World& world) {
  Crowd& crowd = world.crowd;
  bool restless = false;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Ints traits = block.load(crowd.traits);
    const Mask steers = has_trait<kSteers>(traits);
    const Vectors separation = block.load(crowd.separation) * block.load(crowd.separation_weight);
    const Vectors to_goal = pull_to_goal(world, block);
    const Vectors pull = to_goal * block.load(crowd.pull);
    Vectors wish = block.load(crowd.urge) + separation + pull;
    if (HWY_UNLIKELY(world.keeps_events)) note_forces(world, block, separation, pull);
    if (const Mask ashore = And(has_trait<kOnShore>(traits), steers); any(ashore)) {
      const Mask arriving = And(has_trait<kFollows>(traits), squared(to_goal) < all(0.9F));
      wish = keep_dry(world, block, ashore, arriving, wish);
    }

    const Floats speed = block.load(crowd.speed);
    const Mask wishes = squared(wish) >= all(square(kDeadZone));
    const Vectors before = block.load(crowd.velocity);
    Vectors velocity =
        before + (where(wishes, capped(wish)) * speed - before) * block.load(crowd.closing);
    const Floats crawl = all(kDeadZone) * speed + all(world.tolerance);
    velocity = where(And(steers, Or(wishes, squared(velocity) >= squared(crawl))), velocity);
    velocity = pick(has_trait<kIsPlayer>(traits), before, velocity);
    block.store(velocity, crowd.velocity);

    restless = restless || any(but_not(has_trait<kPresent>(traits),
                                       And(And(is_zero(before), is_zero(velocity)),
                                           is_zero(block.load(crowd.goal_velocity)))));
  }
  return restless;
}
