#pragma once

#include "stats/estimate.hpp"

namespace skerry {

/// The share of all the variance that lies between groups, and not within them: the intraclass
/// correlation. The groups are of one size. Its interval is by the jackknife. Nothing if nothing
/// varies, or if there are under three groups.
std::optional<Estimate> share_between_groups(std::span<const Moments> groups);

}  // namespace skerry
