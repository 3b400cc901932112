#include "experiment/studies/compare.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "experiment/results/warnings.hpp"
#include "scenario/load.hpp"

namespace skerry {
namespace {

Contrast contrast_of(const NamedVariant& first, const RunRows& before, const NamedVariant& variant,
                     const RunRows& after, const Tolerances& tolerances) {
  std::optional<Difference> difference = find_difference(before, after, tolerances);
  if (!difference) {
    throw InputError(
        fmt::format("no seed gives both {} and {} a battle", first.name, variant.name));
  }
  Contrast contrast{0,  0,  std::move(*difference),
                    {}, {}, changed_fields(first.scenario, variant.scenario)};
  std::erase_if(contrast.fields, [](const ChangedField& change) {  // These play no part here.
    return std::ranges::any_of(std::array{"name", "description", "seed", "expect"},
                               [&](const char* field) { return change.is_within(field); });
  });
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    contrast.shifts.push_back(find_shift(before, after, figure));
  }
  if (const std::optional<Flip> flip = contrast.difference.typical_flip()) {
    for (const NamedVariant* side : {&first, &variant}) {
      contrast.flip_arguments.push_back(side->base.arguments(side->scenario, flip->seed));
    }
  }
  return contrast;
}

std::vector<NamedVariant> list_row(const std::vector<BaseScenario>& bases,
                                   const std::vector<std::string>& withs,
                                   std::vector<std::filesystem::path>& files_read) {
  std::vector<NamedVariant> variants;
  for (const std::string& name : distinct_names(bases)) {
    const BaseScenario& base = bases[variants.size()];
    variants.push_back({name, base, base.scenario()});
  }
  for (const std::string& with : withs) {
    variants.push_back(
        {with, bases.front(), bases.front().with({as_override(with)}, "--with", &files_read)});
  }
  if (variants.size() < 2) {
    throw InputError(
        "compare needs a second scenario, or a change such as --with roles.archer.damage=10");
  }
  return variants;
}

void warn_of_splits(CompareStudy& comparison) {
  const std::size_t each = comparison.contrasts.size() / comparison.pilots;
  for (std::size_t i = 0; i < each; ++i) {
    DifferencesByPilot differences;
    for (std::size_t j = i; j < comparison.contrasts.size(); j += each) {
      const Contrast& contrast = comparison.contrasts[j];
      differences.emplace_back(comparison.variants[contrast.variant].pilot.value_or(""),
                               &contrast.difference);
    }
    if (const std::string split = describe_split(differences); !split.empty()) {
      comparison.warnings.push_back(
          fmt::format("{} {}.", comparison.variants[i + 1].scenario, split));
    }
  }
}

}  // namespace

VariantTable list_variants(const std::vector<BaseScenario>& bases,
                           const std::vector<std::string>& withs,
                           const std::vector<PilotKind>& pilots,
                           std::vector<std::filesystem::path>& files_read) {
  if (pilots.empty()) return {list_row(bases, withs, files_read)};
  VariantTable table;
  for (const PilotKind pilot : pilots) {
    std::vector<BaseScenario> piloted;
    piloted.reserve(bases.size());
    for (const BaseScenario& base : bases) piloted.push_back(base.played_by(pilot, "--pilots"));
    for (const NamedVariant& variant : table.emplace_back(list_row(piloted, withs, files_read))) {
      if (pilot_name(variant.scenario.battle) == name_of(pilot)) continue;
      throw InputError(
          fmt::format("--with {} changes the pilot, which --pilots is to choose", variant.name));
    }
  }
  return table;
}

std::string CompareStudy::label_of(std::size_t variant) const {
  const Summary& summary = variants[variant];
  return pilots > 1 ? with_pilot(summary.scenario, summary.pilot.value_or("")) : summary.scenario;
}

CompareStudy compare(const VariantTable& table, const Seeds& seeds, const Tolerances& tolerances,
                     Runner& runner) {
  CompareStudy comparison{{}, {}, {}, table.size()};
  Warnings warnings;
  std::optional<Tally> reference;
  const std::size_t each = table.front().size();
  const Work work{table.size() * each,
                  [&](std::size_t i) { return table[i / each][i % each].scenario; }, seeds};
  runner.run({work}, [&](std::size_t i, Tally tally) {
    const std::vector<NamedVariant>& row = table[i / each];
    warnings.add(comparison.variants.emplace_back(tally.summarize()));
    comparison.variants.back().scenario = row[i % each].name;
    if (i % each == 0) {
      reference = std::move(tally);
      return;
    }
    Contrast& contrast = comparison.contrasts.emplace_back(
        contrast_of(row[0], reference->rows(), row[i % each], tally.rows(), tolerances));
    contrast.reference = i - i % each;
    contrast.variant = i;
  });

  std::vector<Judgement*> family;
  family.reserve(comparison.contrasts.size());
  for (Contrast& contrast : comparison.contrasts) family.push_back(&contrast.difference.judgement);
  judge(family);
  warn_of_splits(comparison);
  std::ranges::move(warnings.list("variant"), std::back_inserter(comparison.warnings));
  return comparison;
}

}  // namespace skerry
