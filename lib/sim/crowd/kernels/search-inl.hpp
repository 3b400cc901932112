// Kernels that only pick out the few units for whom scalar code has work.

Places find_attackers(Crowd& crowd, Tick tick) {
  std::int32_t* end = crowd.chosen.data();
  for (std::size_t first = 0, size = crowd.size; first < size; first += kLanes) {
    const Block block{first, size};
    const Mask in_reach =
        block.load(crowd.opponent_gap) - all(2 * crowd.drift) <= block.load(crowd.range);
    const Ints traits = block.load(crowd.traits);
    const Mask aims = Or(And(has_trait<kAims>(traits), in_reach), has_trait<kAimsAway>(traits));
    list_places(block, but_not(aims, greater(block.load(crowd.acts_in), all_ints(tick))), end);
  }
  return {crowd.chosen.data(), end};
}

// Here a lane is one of those searched, not one who searches. It reads no column that the search
// does not ask about, since in an army each is a wait for memory.
HWY_INLINE Mask is_found(const Crowd& crowd, Block block, const UnitSearch& search) {
  Mask found =
      squared(block.load(crowd.position) - all(search.center)) <= all(square(search.radius));
  if (search.hint != kPresent) {
    const Ints hinted = And(block.load(crowd.traits), all_ints(search.hint));
    found = but_not(found, equal(hinted, all_ints(0)));
  }
  if (search.health_below < kInfinity) {
    found = And(found, block.load(crowd.health) < all(search.health_below));
  }
  if (search.hp_below < kInfinity) found = And(found, block.load(crowd.hp) < all(search.hp_below));
  if (search.hp_above >= 0) found = And(found, block.load(crowd.hp) > all(search.hp_above));
  return found;
}

std::uint64_t find_within(const Crowd& crowd, Run run, const UnitSearch& search) {
  std::uint64_t found = 0;
  for (std::size_t first = run.begin; first < run.end; first += kLanes) {
    const Mask lanes = is_found(crowd, {first, run.end}, search);
    found |= std::uint64_t{bits_of(lanes)} << (first - run.begin);
  }
  return found & ~std::uint64_t{0} >> (kLongestSearch - run.size());
}

float measure_slack(const Crowd& crowd) {
  Floats most = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Vectors shift = block.load(crowd.position) - block.load(crowd.gathered_at);
    most = Max(most, where(block.has<kPresent>(crowd), squared(shift)));
  }
  return std::sqrt(largest(most));
}
