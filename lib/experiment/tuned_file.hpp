#pragma once

#include "experiment/subject.hpp"

namespace skerry {

/// A scenario for the path `file`, which extends the subject's file and says no more than it must
/// to load as `wanted`. That takes in the subject's own --set.
std::string tuned_file(const Subject& subject, const Scenario& wanted,
                       const std::filesystem::path& file);

}  // namespace skerry
