// Variants on the same seeds: did my change matter?
#pragma once

#include "experiment/results/difference.hpp"
#include "experiment/runner/base_scenario.hpp"
#include "experiment/runner/runner.hpp"
#include "scenario/diff.hpp"

namespace skerry {

struct NamedVariant {
  std::string name;
  BaseScenario base;
  Scenario scenario;
};

/// The same variants for each pilot. The first of each row is the reference.
using VariantTable = std::vector<std::vector<NamedVariant>>;

/// The base scenarios, and then the first of them with each of `withs`: PATH=VALUE, or a file of
/// changes. Throws InputError for one that is not valid, and if that makes fewer than two.
/// With no `pilots`, each keeps its own.
VariantTable list_variants(const std::vector<BaseScenario>& bases,
                           const std::vector<std::string>& withs,
                           const std::vector<PilotKind>& pilots,
                           std::vector<std::filesystem::path>& files_read);

struct Contrast {
  std::size_t reference = 0;  ///< Both are among the study's variants.
  std::size_t variant = 0;
  Difference difference;
  std::vector<Shift> shifts;  ///< By `FigureId`.
  /// The arguments that give the typical flip, first in the reference and then in the variant.
  std::vector<std::string> flip_arguments;
  std::vector<ChangedField> fields;
};

struct CompareStudy {
  std::vector<Summary> variants;    ///< Each under the variant's name.
  std::vector<Contrast> contrasts;  ///< For each that is no reference.
  std::vector<std::string> warnings;
  std::size_t pilots = 1;

  /// Null for a reference.
  const Contrast* contrast_for(std::size_t variant) const {
    const auto found = std::ranges::find(contrasts, variant, &Contrast::variant);
    return found == contrasts.end() ? nullptr : &*found;
  }

  /// A variant's name, with its pilot if there are several.
  std::string label_of(std::size_t variant) const;
};

CompareStudy compare(const VariantTable& table, const Seeds& seeds, const Tolerances& tolerances,
                     Runner& runner);

}  // namespace skerry
