#pragma once

#include "scenario/scenario.hpp"

namespace skerry {

/// Gives names the letter case of their definitions, so that `Archer` shows in no output.
void unify_spelling(Scenario& scenario);

}  // namespace skerry
