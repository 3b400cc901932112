#include "sim/state.hpp"

#include "core/hash.hpp"
#include "sim/metrics.hpp"

namespace skerry {

std::uint64_t hash_state(const World& world) {
  Hasher hash;
  list_parts(world, [&](std::string_view /*name*/, const auto& rows) {
    for (const auto& row : rows) {
      // A sum, whose terms the CPU can work on side by side, where a Hasher waits for each in turn.
      std::uint64_t sum = 0;
      std::uint64_t place = 0;
      auto add = [&]<class T>(StateKey /*key*/, const T& value) {
        std::uint64_t bits = 0;
        if constexpr (XAndY<T>) {
          bits = bits_of(value.x) << 32 | bits_of(value.y);
        } else if constexpr (std::is_same_v<T, Named>) {
          if (value.is_hashed) bits = hash_of(value.name);
        } else {
          bits = bits_of(value);
        }
        sum += scramble(bits ^ (place += kGoldenRatio64));
      };
      list_state(world, row, add);
      hash.add(sum);
    }
  });
  return hash.value();
}

}  // namespace skerry
