// Symmetric games in which one side's gain is the other's loss.
#pragma once

#include <vector>

#include "stats/estimate.hpp"

namespace skerry {

/// `payoffs[i][j]` is what choice i gains against choice j, and so minus `payoffs[j][i]`.
using Payoffs = std::vector<std::vector<double>>;

/// The mix of choices that no other mix beats: the Nash equilibrium.
std::vector<double> equilibrium_of(const Payoffs& payoffs);

/// The same with 95% intervals, given each payoff's standard error: a parametric bootstrap.
std::vector<Estimate> equilibrium_of(const Payoffs& payoffs, const Payoffs& errors);

}  // namespace skerry
