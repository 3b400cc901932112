// Separation, alignment and cohesion: what a unit makes of its allies.

class Flock {
 public:
  HWY_INLINE Flock(const Crowd& crowd, Block block)
      : position_(block.load(crowd.position)),
        vision_squared_(squared(block.load(crowd.vision))),
        count_(all_ints(0)),
        offsets_(all(Vec2{})),
        velocities_(all(Vec2{})),
        separation_(all(Vec2{})),
        closest_squared_(all(kInfinity)) {}

  // A unit sees itself too, which `finish` takes out again. Returns the squared distance.
  HWY_INLINE Floats see(const Crowd& crowd, std::size_t ally) {
    const Vectors offset = all(crowd.position[ally]) - position_;
    const Floats gap_squared = squared(offset);
    const Mask seen = gap_squared <= vision_squared_;
    count_ = count_ - BitCast(IntTag(), VecFromMask(Tag(), seen));  // True is -1.
    add_where(seen, offsets_, offset);
    add_where(seen, velocities_, all(crowd.velocity[ally]));
    return gap_squared;
  }

  // The ally must be present.
  HWY_INLINE void keep_apart(const Crowd& crowd, Block block, Floats per_radius, std::size_t ally) {
    const Vectors offset = all(crowd.position[ally]) - position_;
    const Floats gap_squared = squared(offset);
    const Mask is_self = equal(block.load(crowd.id), all_ints(crowd.id[ally]));
    closest_squared_ = Min(closest_squared_, pick(is_self, all(kInfinity), gap_squared));
    const Floats away = Min(per_radius - inverse_root(gap_squared + all(kTiny)), all(0));
    separation_ = separation_ + offset * away;
  }

  // Returns the squared distance to the closest of those that it kept apart from.
  HWY_INLINE Floats finish(Crowd& crowd, Block block) const {
    const Floats allies = ConvertTo(Tag(), count_) - all(1);
    const Vectors velocities = velocities_ - block.load(crowd.velocity);
    // A mean over what is in sight, divided by vision, is no longer than 1 already.
    const Floats reach = Max(allies * block.load(crowd.vision), all(kTiny));
    const Floats pace_squared = Max(squared(allies * block.load(crowd.speed)), squared(velocities));
    block.store(allies, crowd.allies);
    block.store(capped(separation_), crowd.separation);
    block.store(offsets_ * (all(1) / reach), crowd.cohesion);
    block.store(velocities * inverse_root(pace_squared + all(kTiny)), crowd.alignment);
    return closest_squared_;
  }

 private:
  Vectors position_;
  Floats vision_squared_;
  Ints count_;
  Vectors offsets_;
  Vectors velocities_;
  Vectors separation_;
  Floats closest_squared_;
};

// Returns a squared distance that no ally in the box is closer than.
template <bool kHasCells>
HWY_INLINE Floats flock(Crowd& crowd, const Grid& us, Block block, const Box& box) {
  const Floats radius = Max(block.load(crowd.separation_radius), all(kTiny));
  const Floats per_radius = all(1) / radius;
  Flock flock(crowd, block);
  if (!kHasCells && us.all.size() <= kLanes) {
    for (std::size_t ally = us.all.begin; ally < us.all.end; ++ally) {
      flock.see(crowd, ally);
      flock.keep_apart(crowd, block, per_radius, ally);
    }
    return flock.finish(crowd, block);
  }

  // Most of a larger team are too far from every lane to be worth a root and a division. A branch
  // on that would often be mispredicted, so the near are listed and taken afterwards. Keeping apart
  // from one who is too far adds an exact zero, so it matters not who shares a vector.
  const Floats near_squared =
      squared(Max(radius * all(kRoundingMargin), all(3 * crowd.largest_radius)));
  std::int32_t* const near = crowd.chosen.data();
  std::size_t count = 0;
  for_each_run<kHasCells>(us, box, [&](Run run) HWY_ATTR {
    for (std::size_t ally = run.begin; ally < run.end; ++ally) {
      const Floats gap_squared = flock.see(crowd, ally);
      near[count] = static_cast<std::int32_t>(ally);
      count += any(gap_squared < near_squared) ? 1U : 0U;
    }
  });
  for (const std::int32_t ally : std::span(near, count)) {
    flock.keep_apart(crowd, block, per_radius, static_cast<std::size_t>(ally));
  }
  return Min(flock.finish(crowd, block), near_squared);
}
