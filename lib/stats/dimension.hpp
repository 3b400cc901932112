// One input of a search.
#pragma once

#include <cstdint>
#include <vector>

namespace skerry {

struct Dimension {
  enum class Kind : std::uint8_t { listed, whole, real };

  Kind kind = Kind::real;
  std::vector<double> values;  ///< In rising order: all that it may take, or else its two ends.
  double origin = 0;           ///< Change is measured from here, as a share of the width.

  double width() const { return values.back() - values.front(); }

  /// The nearest value that it may take. In a range, that is the origin, an end, or a round number
  /// whose last digit is worth about `grain`.
  double nearest(double wanted, double grain) const;

  /// A value about `distance` away, which may be negative. It moves at least one step if it can.
  double beside(double value, double distance) const;
};

}  // namespace skerry
