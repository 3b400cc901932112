// Exact time: whole microseconds in settings, whole ticks in a battle.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace skerry {

inline constexpr std::int64_t kMicro = 1'000'000;

struct Duration {
  std::int64_t microseconds = 0;

  constexpr double seconds() const { return static_cast<double>(microseconds) / kMicro; }
  friend constexpr auto operator<=>(Duration, Duration) = default;
};

inline Duration seconds(double value) { return {std::llround(value * kMicro)}; }

/// Ticks are numbered from 1; tick n covers (n - 1) / rate to n / rate.
using Tick = std::int32_t;

/// Millionths of a tick. Every duration is a whole number of them at every tick rate, so timers
/// carry their remainder exactly.
using Microticks = std::int64_t;

inline constexpr Tick kNeverTick = std::numeric_limits<Tick>::max();
inline constexpr Microticks kNever = Microticks{kNeverTick} * kMicro;

constexpr Microticks to_microticks(Duration duration, int tick_rate) {
  return duration.microseconds * tick_rate;
}

constexpr Microticks start_of(Tick tick) { return (tick - 1) * kMicro; }

/// The first tick that starts at or after a moment.
constexpr Tick first_tick_from(Microticks moment) {
  return static_cast<Tick>(std::min((moment + kMicro - 1) / kMicro + 1, Microticks{kNeverTick}));
}

/// Starts a cooldown. If the last one ended during the tick before, the new one runs from that
/// moment, so the remainder carries over; any longer wait banks nothing.
constexpr void restart_timer(Microticks& ready_at, Microticks now, Microticks cooldown) {
  ready_at = (ready_at > now - kMicro ? ready_at : now) + cooldown;
}

/// How many ticks it takes to cover a duration.
constexpr Tick ticks_covering(Duration duration, int tick_rate) {
  return static_cast<Tick>((to_microticks(duration, tick_rate) + kMicro - 1) / kMicro);
}

/// The first tick that starts at or after a time.
constexpr Tick tick_at(Duration time, int tick_rate) { return ticks_covering(time, tick_rate) + 1; }

/// The time at which a tick ends.
constexpr double seconds_after(Tick tick, int tick_rate) {
  return static_cast<double>(tick) / tick_rate;
}

}  // namespace skerry
