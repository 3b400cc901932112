// Separation. Unlike the other behaviours it is worked out whenever units steer: held from one
// thought to the next, it would make a crowd shake.

class Separation {
 public:
  HWY_INLINE Separation(const Crowd& crowd, Block block)
      : position_(block.load(crowd.position)),
        id_(block.load(crowd.id)),
        per_radius_(all(1) / Max(block.load(crowd.separation_radius), all(kTiny))),
        sum_(all(Vec2{})),
        closest_squared_(all(kInfinity)) {}

  // The ally must be present. One who is too far adds an exact zero, so it matters not who shares a
  // vector.
  HWY_INLINE void keep_from(const Crowd& crowd, std::size_t ally) {
    const Vectors offset = all(crowd.position[ally]) - position_;
    const Floats gap_squared = squared(offset);
    const Mask is_self = equal(id_, all_ints(crowd.id[ally]));
    closest_squared_ = Min(closest_squared_, pick(is_self, all(kInfinity), gap_squared));
    sum_ = sum_ + offset * Min(per_radius_ - inverse_root(gap_squared + all(kTiny)), all(0));
  }

  // Allies beyond `looked_squared` may have been left out.
  HWY_INLINE void store(Crowd& crowd, const Grid& us, Block block, Floats looked_squared) const {
    block.store(capped(sum_), crowd.separation);
    block.store(stored_gap(crowd, us, Min(closest_squared_, looked_squared)), crowd.ally_gap);
  }

 private:
  Vectors position_;
  Ints id_;
  Floats per_radius_;
  Vectors sum_;
  Floats closest_squared_;
};

template <bool kHasCells>
HWY_INLINE void separate_block(Crowd& crowd, const Grid& us, Block block) {
  Separation separation(crowd, block);
  if (!kHasCells && us.all.size() <= kLanes) {
    for (std::size_t ally = us.all.begin; ally < us.all.end; ++ally) {
      separation.keep_from(crowd, ally);
    }
    return separation.store(crowd, us, block, all(kInfinity));
  }

  // Most of a larger team are too far from every lane to be worth a root and a division.
  const Floats reach = Max(block.load(crowd.separation_radius), all(4 * crowd.largest_radius));
  const Vectors position = block.load(crowd.position);
  const Floats near_squared = where(block.used(), squared(reach * all(kRoundingMargin)));
  const Box box = kHasCells ? bounds(block.present(crowd), position, reach, crowd) : Box{};
  Shortlist near(crowd.chosen.data());
  for_each_place<kHasCells>(us, box, [&](std::size_t ally) HWY_ATTR {
    near.add_if(ally, squared(all(crowd.position[ally]) - position) < near_squared);
  });
  near.for_each([&](std::size_t ally) HWY_ATTR { separation.keep_from(crowd, ally); });
  separation.store(crowd, us, block, squared(reach));
}

template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN void separate_teams(Crowd& crowd) {
  for (const Grid& us : crowd.grids.values) {
    for_each_block<kHasCells>(
        us, [&](Block block) HWY_ATTR { separate_block<kHasCells>(crowd, us, block); });
  }
}

void separate(Crowd& crowd) {
  crowd.has_cells() ? separate_teams<true>(crowd) : separate_teams<false>(crowd);
}
