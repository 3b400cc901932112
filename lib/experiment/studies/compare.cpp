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
  Contrast contrast{
      std::move(*difference), {}, {}, changed_fields(first.scenario, variant.scenario)};
  std::erase_if(contrast.fields, [](const ChangedField& change) {  // These play no part here.
    return std::ranges::any_of(std::array{"name", "description", "seed", "expect"},
                               [&](const char* field) { return change.is_within(field); });
  });
  for (FigureId figure = 0; figure < kFigureCount; ++figure) {
    contrast.shifts.push_back(find_shift(before, after, figure));
  }
  if (const std::optional<Flip> flip = contrast.difference.typical_flip()) {
    for (const NamedVariant* side : {&first, &variant}) {
      contrast.flip_arguments.push_back(side->base->arguments(side->scenario, flip->seed));
    }
  }
  return contrast;
}

}  // namespace

std::vector<NamedVariant> list_variants(const std::vector<BaseScenario>& bases,
                                        const std::vector<std::string>& withs,
                                        std::vector<std::filesystem::path>& files_read) {
  std::vector<NamedVariant> variants;
  for (const std::string& name : distinct_names(bases)) {
    const BaseScenario& base = bases[variants.size()];
    variants.push_back({name, &base, base.scenario()});
  }
  for (const std::string& with : withs) {
    variants.push_back(
        {with, &bases.front(), bases.front().with({as_override(with)}, "--with", &files_read)});
  }
  if (variants.size() < 2) {
    throw InputError(
        "compare needs a second scenario, or a change such as --with roles.archer.damage=10");
  }
  return variants;
}

CompareStudy compare(const std::vector<NamedVariant>& variants, const Seeds& seeds,
                     const Tolerances& tolerances, Runner& runner) {
  CompareStudy comparison;
  Warnings warnings;
  std::optional<Tally> reference;
  const Work work{variants.size(), [&](std::size_t i) { return variants[i].scenario; }, seeds};
  runner.run({work}, [&](std::size_t i, Tally tally) {
    warnings.add(comparison.variants.emplace_back(tally.summarize()));
    comparison.variants.back().scenario = variants[i].name;
    if (i == 0) {
      reference = std::move(tally);
    } else {
      comparison.contrasts.push_back(
          contrast_of(variants[0], reference->rows(), variants[i], tally.rows(), tolerances));
    }
  });

  std::vector<Judgement*> family;
  family.reserve(comparison.contrasts.size());
  for (Contrast& contrast : comparison.contrasts) family.push_back(&contrast.difference.judgement);
  judge(family);
  comparison.warnings = warnings.list("variant");
  return comparison;
}

}  // namespace skerry
