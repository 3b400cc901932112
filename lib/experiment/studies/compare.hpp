// Variants on the same seeds: did my change matter?
#pragma once

#include "experiment/results/difference.hpp"
#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"
#include "scenario/diff.hpp"

namespace skerry {

struct NamedVariant {
  std::string name;
  const BaseScenario* base = nullptr;
  Scenario scenario;
};

/// The base scenarios, and then the first of them with each of `withs`: PATH=VALUE, or a file of
/// changes. Throws InputError for one that is not valid, and if that makes fewer than two.
std::vector<NamedVariant> list_variants(const std::vector<BaseScenario>& bases,
                                        const std::vector<std::string>& withs,
                                        std::vector<std::filesystem::path>& files_read);

struct Contrast {
  Difference difference;
  std::vector<Shift> shifts;  ///< By `FigureId`.
  /// The arguments that give the typical flip, first in the reference and then in the variant.
  std::vector<std::string> flip_arguments;
  std::vector<ChangedField> fields;
};

struct CompareStudy {
  std::vector<Summary> variants;    ///< Each under the variant's name.
  std::vector<Contrast> contrasts;  ///< For each but the first, which is the reference.
  std::vector<std::string> warnings;
};

CompareStudy compare(const std::vector<NamedVariant>& variants, const Seeds& seeds,
                     const Tolerances& tolerances, Runner& runner);

}  // namespace skerry
