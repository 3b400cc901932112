// The vocabulary of the kernels: a number, a vector or a truth for each of a block of units.

using IntTag = hn::RebindToSigned<Tag>;
using Floats = hn::Vec<Tag>;
using Ints = hn::Vec<IntTag>;
using Mask = hn::Mask<Tag>;

inline constexpr std::size_t kLanes = hn::MaxLanes(Tag());
inline constexpr float kRoundingMargin = 1.001F;  // For a bound that must not exclude anyone.

struct Vectors {
  Floats x;
  Floats y;
};

HWY_INLINE Floats all(float value) { return Set(Tag(), value); }
HWY_INLINE Ints all_ints(std::int32_t value) { return Set(IntTag(), value); }
HWY_INLINE Vectors all(Vec2 v) { return {all(v.x), all(v.y)}; }
HWY_INLINE Vectors all(Point2 p) { return {all(p.x), all(p.y)}; }

HWY_INLINE Vectors operator+(Vectors a, Vectors b) { return {a.x + b.x, a.y + b.y}; }
HWY_INLINE Vectors operator-(Vectors a, Vectors b) { return {a.x - b.x, a.y - b.y}; }
HWY_INLINE Vectors operator*(Vectors v, Floats scale) { return {v.x * scale, v.y * scale}; }
HWY_INLINE Floats squared(Floats value) { return value * value; }
HWY_INLINE Floats dot(Vectors a, Vectors b) { return a.x * b.x + a.y * b.y; }
HWY_INLINE Floats squared(Vectors v) { return dot(v, v); }

// A small fight waits on its chains of roots and divisions. Here the two run side by side.
HWY_INLINE Floats inverse_root(Floats value) { return Sqrt(value) * (all(1) / value); }

HWY_INLINE Vectors capped(Vectors v) { return v * inverse_root(Max(squared(v), all(1))); }

HWY_INLINE bool any(Mask mask) { return !AllFalse(Tag(), mask); }
HWY_INLINE Mask equal(Ints a, Ints b) { return RebindMask(Tag(), a == b); }
HWY_INLINE Mask greater(Ints a, Ints b) { return RebindMask(Tag(), a > b); }
HWY_INLINE Mask is_zero(Vectors v) { return And(v.x == all(0), v.y == all(0)); }
HWY_INLINE Mask but_not(Mask mask, Mask excluded) { return AndNot(excluded, mask); }

// Shifting the bit into the sign needs no constant, which GCC would build anew at every use.
template <Trait kTrait>
HWY_INLINE Mask has_trait(Ints traits) {
  return greater(all_ints(0), hn::ShiftLeft<std::countl_zero(unsigned{kTrait})>(traits));
}

HWY_INLINE Floats where(Mask mask, Floats value) { return IfThenElseZero(mask, value); }
HWY_INLINE Vectors where(Mask mask, Vectors v) { return {where(mask, v.x), where(mask, v.y)}; }
HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) { return IfThenElse(mask, yes, no); }
HWY_INLINE Ints pick(Mask mask, Ints yes, Ints no) {
  return BitCast(IntTag(), pick(mask, BitCast(Tag(), yes), BitCast(Tag(), no)));
}
HWY_INLINE Vectors pick(Mask mask, Vectors yes, Vectors no) {
  return {pick(mask, yes.x, no.x), pick(mask, yes.y, no.y)};
}

// With mask registers a masked add is one instruction; without, an AND is cheaper than a blend.
HWY_INLINE void add_where(Mask mask, Floats& sum, Floats value) {
  sum = HWY_TARGET <= HWY_AVX3 ? pick(mask, sum + value, sum) : sum + where(mask, value);
}
HWY_INLINE void add_where(Mask mask, Vectors& sum, Vectors value) {
  add_where(mask, sum.x, value.x);
  add_where(mask, sum.y, value.y);
}

HWY_INLINE std::uint32_t bits_of(Mask mask) {
  std::array<std::uint8_t, 8> bytes{};
  StoreMaskBits(Tag(), mask, bytes.data());
  return bytes[0] | std::uint32_t{bytes[1]} << 8;
}

HWY_INLINE float largest(Floats values) { return GetLane(MaxOfLanes(Tag(), values)); }

// The lanes of a vector, laid out where scalar code can read and change them.
struct Spilled {
  std::array<float, kLanes> lanes;

  HWY_INLINE explicit Spilled(Floats values) { StoreU(values, Tag(), lanes.data()); }
  HWY_INLINE float& operator[](std::size_t lane) { return lanes[lane]; }
  HWY_INLINE Floats reload() const { return LoadU(Tag(), lanes.data()); }
};

struct SpilledVectors {
  Spilled x;
  Spilled y;

  HWY_INLINE explicit SpilledVectors(Vectors v) : x(v.x), y(v.y) {}
  HWY_INLINE Vec2 operator[](std::size_t lane) { return {x[lane], y[lane]}; }
  HWY_INLINE void set(std::size_t lane, Vec2 value) {
    x[lane] = value.x;
    y[lane] = value.y;
  }
  HWY_INLINE Vectors reload() const { return {x.reload(), y.reload()}; }
};

// Up to one vector of neighbouring places in the crowd. Lanes past `end` hold other units'
// values: what is stored for them is overwritten by the next block, or lands in the padding.
struct Block {
  std::size_t first;
  std::size_t end;  // Of the run that it is part of.

  HWY_INLINE Mask used() const { return hn::FirstN(Tag(), end - first); }
  HWY_INLINE Mask comes_after(std::size_t place) const {
    return greater(Iota(IntTag(), 0), all_ints(static_cast<std::int32_t>(place - first)));
  }

  HWY_INLINE Floats load(const Column& column) const { return LoadU(Tag(), &column[first]); }
  HWY_INLINE Ints load(const IntColumn& column) const { return LoadU(IntTag(), &column[first]); }
  template <class Pair>
  HWY_INLINE Vectors load(const PairColumn<Pair>& column) const {
    return {load(column.x), load(column.y)};
  }

  HWY_INLINE void store(Floats values, Column& column) const {
    StoreU(values, Tag(), &column[first]);
  }
  HWY_INLINE void store(Ints values, IntColumn& column) const {
    StoreU(values, IntTag(), &column[first]);
  }
  template <class Pair>
  HWY_INLINE void store(Vectors values, PairColumn<Pair>& column) const {
    store(values.x, column.x);
    store(values.y, column.y);
  }

  template <Trait kTrait>
  HWY_INLINE Mask has(const Crowd& crowd) const {
    return has_trait<kTrait>(load(crowd.traits));
  }
  HWY_INLINE Mask present(const Crowd& crowd) const { return And(used(), has<kPresent>(crowd)); }
};

// The box that holds all within `reach` of any of some lanes, with a margin for rounding.
HWY_INLINE Box bounds(Mask lanes, Vectors position, Floats reach, const Crowd& crowd) {
  const Floats margin = reach * all(kRoundingMargin) + all(crowd.slack + crowd.skin / 256);
  const auto most = [lanes](Floats values)
                        HWY_ATTR { return largest(pick(lanes, values, all(-kInfinity))); };
  return {{-most(margin - position.x), -most(margin - position.y)},
          {most(position.x + margin), most(position.y + margin)}};
}

// Calls `visit(lane)` for each lane of the mask, in order.
template <class Visit>
HWY_INLINE void for_each_lane(Mask mask, Visit visit) {
  for (std::uint32_t bits = bits_of(mask); bits != 0; bits &= bits - 1) {
    visit(static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

// Appends the places of some lanes to a list.
HWY_INLINE void list_places(Block block, Mask lanes, std::int32_t*& end) {
  for_each_lane(lanes,
                [&](std::size_t lane) { *end++ = static_cast<std::int32_t>(block.first + lane); });
}

// Most candidates are far from every lane. A branch on that would often be mispredicted, so the
// near are listed, and taken afterwards.
class Shortlist {
 public:
  HWY_INLINE explicit Shortlist(std::int32_t* room) : room_(room) {}

  HWY_INLINE void add_if(std::size_t place, Mask near) {
    room_[count_] = static_cast<std::int32_t>(place);
    count_ += any(near) ? 1U : 0U;
  }
  template <class Visit>
  HWY_INLINE void for_each(Visit visit) const {
    for (const std::int32_t place : Places(room_, count_)) visit(static_cast<std::size_t>(place));
  }

 private:
  std::int32_t* room_;
  std::size_t count_ = 0;
};

// A gap to a team that has just been measured, as its column holds it. Anyone may be in a heap.
HWY_INLINE Floats stored_gap(const Crowd& crowd, const Grid& team, Floats gap_squared) {
  if (team.has_heap()) return all(0);
  return Sqrt(gap_squared) * all(1 / kRoundingMargin) + all(2 * crowd.drift);
}

// Calls `visit(run)` for runs of a team that hold at least all who are felt in the box. All pairs
// is the same code with the grid compiled out, which matters when a tick is a few hundred cycles.
template <bool kHasCells, class Visit>
HWY_INLINE void for_each_run(const Grid& grid, const Box& box, Visit visit) {
  if constexpr (kHasCells) {
    grid.for_each_run(grid.window(box), grid.most_felt, visit);
  } else {
    visit(grid.all);
  }
}

template <bool kHasCells, class Visit>
HWY_INLINE void for_each_place(const Grid& grid, const Box& box, Visit visit) {
  for_each_run<kHasCells>(grid, box, [&](Run run) HWY_ATTR {
    for (std::size_t place = run.begin; place < run.end; ++place) visit(place);
  });
}

// Calls `visit(block)` for all of a team. No block spans two rows, so each covers little ground.
template <bool kHasCells, class Visit>
HWY_INLINE void for_each_block(const Grid& grid, Visit visit) {
  for (std::uint32_t row = 0; row < (kHasCells ? grid.rows : 1); ++row) {
    const Run run = kHasCells ? grid.whole_row(row) : grid.all;
    for (std::size_t first = run.begin; first < run.end; first += kLanes) {
      visit(Block{first, run.end});
    }
  }
}
