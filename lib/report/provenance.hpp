// What it takes to get a report's figures again.
#pragma once

#include <string>
#include <vector>

namespace skerry {

struct Provenance {
  std::string command;               ///< Less the flags that change no figure, such as -o and -j.
  std::vector<std::string> changes;  ///< Each --set.
  std::vector<std::string> pilots;   ///< Of all the variants; none if they have no player.

  /// "Pilot: careful. Changes: squad.archer=3."
  std::string sentence() const;
};

}  // namespace skerry
