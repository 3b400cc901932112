#include "report/provenance.hpp"

#include <fmt/ranges.h>

#include "core/names.hpp"

namespace skerry {

std::string Provenance::sentence() const {
  return fmt::format("{}: {}. Changes: {}.", pilots.size() > 1 ? "Pilots" : "Pilot",
                     pilots.empty() ? "none, as there is no player" : list_in_words(pilots, "and"),
                     changes.empty() ? "none" : fmt::format("{}", fmt::join(changes, "; ")));
}

}  // namespace skerry
