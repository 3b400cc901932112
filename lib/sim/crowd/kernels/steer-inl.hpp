// Each unit blends its behaviours into the velocity that it wants, and closes on that.

template <bool kKeepsForces>
class Steering {
 public:
  HWY_INLINE Steering(World& world, Block block)
      : world_(world),
        crowd_(world.crowd),
        block_(block),
        traits_(block.load(crowd_.traits)),
        steers_(has<kSteers>()),
        position_(load(crowd_.position)),
        speed_(load(crowd_.speed)),
        wish_(all(Vec2{})) {}

  HWY_INLINE void update_velocity() {
    const Vectors wanted = wanted_direction() * speed_;
    const Vectors before = load(crowd_.velocity);
    Vectors velocity = before + (wanted - before) * load(crowd_.closing);
    const Floats crawl = all(kDeadZone) * speed_ + all(world_.tolerance);
    const Mask rests = And(is_zero(wanted), squared(velocity) < squared(crawl));
    velocity = where(but_not(steers_, rests), velocity);
    velocity = pick(has<kIsPlayer>(), all(world_.squad.move) * speed_, velocity);
    block_.store(velocity, crowd_.velocity);
    if (!crowd_.changed) crowd_.changed = !AllTrue(Tag(), And(is_zero(before), is_zero(velocity)));
  }

 private:
  // A wish weaker than this is no wish, which lets a unit come to a full stop.
  static constexpr float kDeadZone = 0.04F;

  struct Pulls {
    Vectors vector;
    Mask detours;
  };

  HWY_INLINE Floats load(const Column& column) const { return block_.load(column); }
  template <class Pair>
  HWY_INLINE Vectors load(const PairColumn<Pair>& column) const {
    return block_.load(column);
  }
  template <Trait kTrait>
  HWY_INLINE Mask has() const {
    return has_trait<kTrait>(traits_);
  }
  HWY_INLINE Unit& unit_in(std::size_t lane) const {
    return world_.units[crowd_.unit_at(block_.first + lane)];
  }

  HWY_INLINE void add(Force force, Vectors vector) {
    wish_ = wish_ + vector;
    note(force, vector);
  }

  HWY_INLINE void note(Force force, Vectors vector) const {
    if constexpr (!kKeepsForces) return;
    SpilledVectors each(vector);
    for_each_lane(steers_, [&](std::size_t lane) HWY_ATTR {
      world_.forces[crowd_.unit_at(block_.first + lane)][force] += each[lane];
    });
  }

  HWY_INLINE Vectors wanted_direction() {
    const Crowd::Weights& weights = crowd_.weights;
    const Floats rally = world_.any_role_rallies ? load(crowd_.rally) : all(0);
    add(Force::alignment, load(crowd_.alignment) * load(weights.alignment));
    add(Force::cohesion, load(crowd_.cohesion) * (load(weights.cohesion) + rally));
    const Floats separation = react_to_opponents();
    add(Force::separation, load(crowd_.separation) * separation);

    const Pulls pull = pull_to_goal();
    const Mask follows = has<kFollows>();
    const Vectors to_goal = pull.vector * pick(follows, load(weights.follow), load(weights.attack));
    wish_ = wish_ + to_goal;
    note(Force::follow, where(follows, to_goal));
    note(Force::attack, where(Not(follows), to_goal));

    // In a fight the slot still tugs, gently at first, so the squad stays with the player.
    const Mask tugged = but_not(has<kInSquad>(), Or(follows, pull.detours));
    if (any(tugged)) {
      const Vectors to_slot = (load(crowd_.post) - position_) * (all(1) / load(crowd_.vision));
      add(Force::follow, where(tugged, capped(to_slot) * load(weights.follow)));
    }

    const Mask ashore = And(has<kOnShore>(), steers_);
    if (any(ashore)) keep_dry(ashore, And(follows, squared(pull.vector) < all(0.9F)));
    return where(squared(wish_) >= all(square(kDeadZone)), capped(wish_));
  }

  // Avoids the nearest and retreats from all. Returns the weight that is left to separation.
  HWY_INLINE Floats react_to_opponents() {
    const Crowd::Weights& weights = crowd_.weights;
    const Mask sees = And(load(crowd_.opponents) > all(0), steers_);
    if (!any(sees)) return load(weights.separation);

    const Floats gap_squared = load(crowd_.nearest_squared);
    const Floats gap = Sqrt(gap_squared + all(kTiny));
    const Floats standoff = load(crowd_.standoff);
    const Mask avoids = And(sees, gap < standoff);
    const Floats fading = where(Not(has<kRepositions>()), all(1) / standoff);
    const Vectors away = (position_ - load(crowd_.nearest_position)) *
                         (inverse_root(gap_squared + all(kTiny)) - fading);
    add(Force::avoid_enemies, where(avoids, away * load(weights.avoid_enemies)));

    const Mask retreats = And(sees, has<kRetreats>());
    if (any(retreats)) {
      const Vectors threat = load(crowd_.to_opponents);
      const Floats size = Sqrt(squared(threat));
      add(Force::retreat,
          where(And(retreats, size > all(0)), threat * (all(-1) / size) * load(weights.retreat)));
    }

    const Floats near = load(weights.separation_near_enemies);
    const Floats share = near + (all(1) - near) * (gap * (all(1) / load(crowd_.vision)));
    return load(weights.separation) * pick(sees, share, all(1));
  }

  HWY_INLINE Pulls pull_to_goal() {
    const Vectors goal =
        pick(has<kTracksNearest>(), load(crowd_.nearest_position), load(crowd_.goal));
    const Vectors offset = goal - position_;
    const Floats gap_squared = squared(offset) + all(kTiny);
    const Floats gap = Sqrt(gap_squared);
    const Floats stop = load(crowd_.stop);
    const Mask pulls = And(And(has<kHasGoal>(), steers_), gap > stop);

    // Slowing over this distance is about critically damped: no overshoot, so no orbiting.
    const Floats tolerance = all(world_.tolerance);
    const Floats braking = all(3) * speed_ * load(crowd_.braking_time) + tolerance;
    // An attacker pulls fully until it is in range, or it would never catch one who runs.
    const Floats ramp = pick(has<kFollows>(), braking, Max(load(crowd_.range) - stop, tolerance));
    const Floats strength = Min((gap - stop) * (all(1) / ramp), all(1));
    const Mask in_squad = And(has<kInSquad>(), pulls);
    Pulls pull{where(pulls, offset * (strength * inverse_root(gap_squared))), hn::FirstN(Tag(), 0)};

    // So near its slot, a member would dither between the detour of one cell and the line of the
    // next.
    const Mask at_slot = And(And(in_squad, has<kFollows>()), strength < all(1));
    const Mask needs_path = but_not(And(pulls, gap > load(crowd_.clearance)), at_slot);
    Mask obstructed = needs_path;
    if (any(in_squad)) {
      const Unit& player = world_.units[world_.squad.player];
      const Floats berth = all(kBerth) * (load(crowd_.radius) + all(player.radius));
      obstructed = Or(obstructed,
                      And(in_squad, squared(all(player.position) - position_) <= squared(berth)));
    }
    if (any(obstructed)) go_round(obstructed, bits_of(needs_path), goal, strength, pull);
    if constexpr (kKeepsForces) note_goals(goal);
    return pull;
  }

  HWY_INLINE void go_round(Mask obstructed, std::uint32_t needs_path, Vectors goal, Floats strength,
                           Pulls& pull) const {
    SpilledVectors goals(goal);
    Spilled strengths(strength);
    SpilledVectors vectors(pull.vector);
    Spilled detours(all(0));
    for_each_lane(obstructed, [&](std::size_t lane) HWY_ATTR {
      const Pull one = pull_round_obstacles(world_, unit_in(lane), Point2{} + goals[lane],
                                            strengths[lane], (needs_path >> lane & 1) != 0);
      vectors.set(lane, one.vector);
      detours[lane] = one.detours ? 1 : 0;
    });
    pull = {vectors.reload(), detours.reload() > all(0)};
  }

  HWY_INLINE void keep_dry(Mask ashore, Mask arriving) {
    SpilledVectors wishes(wish_);
    const std::uint32_t arrivals = bits_of(arriving);
    for_each_lane(ashore, [&](std::size_t lane) HWY_ATTR {
      wishes.set(lane,
                 mind_the_shore(world_, unit_in(lane), wishes[lane], (arrivals >> lane & 1) != 0));
    });
    wish_ = wishes.reload();
  }

  // For those who watch. No rule reads a tracked goal from the unit.
  HWY_INLINE void note_goals(Vectors goal) const {
    SpilledVectors goals(goal);
    for_each_lane(has<kTracksNearest>(), [&](std::size_t lane) HWY_ATTR {
      unit_in(lane).intent.goal = Point2{} + goals[lane];
    });
  }

  World& world_;
  Crowd& crowd_;
  Block block_;
  Ints traits_;
  Mask steers_;
  Vectors position_;
  Floats speed_;
  Vectors wish_;
};

template <bool kKeepsForces>
HWY_NOINLINE void steer_all(World& world) {
  for (std::size_t first = 0; first < world.crowd.size; first += kLanes) {
    Steering<kKeepsForces>(world, Block{first, world.crowd.size}).update_velocity();
  }
}

void steer(World& world) { world.keeps_events ? steer_all<true>(world) : steer_all<false>(world); }
