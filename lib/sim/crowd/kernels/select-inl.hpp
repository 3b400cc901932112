// Kernels that only pick out the few units for whom scalar code has work.

template <class Choose>
HWY_INLINE Places list_chosen(Crowd& crowd, Choose choose) {
  std::int32_t* end = crowd.chosen.data();
  for (std::size_t first = 0, size = crowd.size; first < size; first += kLanes) {
    for_each_lane(choose(Block{first, size}),
                  [&](std::size_t lane) { *end++ = static_cast<std::int32_t>(first + lane); });
  }
  return {crowd.chosen.data(), end};
}

Places find_deciders(Crowd& crowd) {
  return list_chosen(crowd, [&](Block block) HWY_ATTR {
    const Floats gap_squared = block.load(crowd.nearest_squared);
    const Mask holds = And(equal(block.load(crowd.nearest), block.load(crowd.premise_nearest)),
                           And(gap_squared > block.load(crowd.premise_low),
                               gap_squared <= block.load(crowd.premise_high)));
    const Ints traits = block.load(crowd.traits);
    return Or(but_not(has_trait<kPresent>(traits), holds), has_trait<kHeals>(traits));
  });
}

Places find_attackers(Crowd& crowd, Tick tick) {
  return list_chosen(crowd, [&](Block block) HWY_ATTR {
    // Since the distance to the nearest was measured, each of the two has moved by the drift.
    const Floats reach = (block.load(crowd.range) + all(2 * crowd.drift)) * all(kRoundingMargin);
    const Mask in_reach = block.load(crowd.nearest_squared) <= squared(reach);
    const Ints traits = block.load(crowd.traits);
    const Mask aims =
        Or(And(has_trait<kAimsAtNearest>(traits), in_reach), has_trait<kAimsAtOther>(traits));
    return but_not(aims, greater(block.load(crowd.acts_in), all_ints(tick)));
  });
}

// Here a lane is one of those searched, not one who searches.
std::uint64_t find_within(const Crowd& crowd, Run run, Point2 center, float radius,
                          float health_below) {
  std::uint64_t found = 0;
  for (std::size_t first = run.begin; first < run.end; first += kLanes) {
    const Block block{first, run.end};
    const Mask near = squared(block.load(crowd.position) - all(center)) <= all(square(radius));
    const Mask hurt = block.load(crowd.health) < all(health_below);
    found |= std::uint64_t{bits_of(And(near, hurt))} << (first - run.begin);
  }
  return found & ~std::uint64_t{0} >> (kLongestSearch - run.size());
}

float measure_shift(const Crowd& crowd) {
  Floats most = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Vectors shift = block.load(crowd.position) - block.load(crowd.gathered_at);
    most = Max(most, where(block.has<kPresent>(crowd), squared(shift)));
  }
  return std::sqrt(largest(most));
}
