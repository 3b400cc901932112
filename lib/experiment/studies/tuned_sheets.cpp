#include "experiment/studies/tuned_sheets.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "scenario/diff.hpp"
#include "scenario/sheet/sheet_writer.hpp"

namespace skerry {

NameMap<std::string> tuned_sheets(const BaseScenario& base, const Scenario& wanted,
                                  const std::vector<std::string>& paths) {
  const std::vector<SheetUse>& uses = base.scenario().sheets;
  const std::vector<ChangedField> changes = changed_fields(base.scenario(), wanted);
  NameMap<std::string> by_table;
  std::map<std::filesystem::path, std::string> by_file;
  for (const std::string& path : paths) {
    const auto use = std::find_if(uses.rbegin(), uses.rend(), [&](const SheetUse& one) {
      return lower_case(path).starts_with(one.table + '.');
    });
    if (use == uses.rend()) {
      throw InputError(
          fmt::format("--table-out: {} is in none of the `tables` of {}; write a scenario instead, "
                      "with -o F.yaml",
                      path, base.scenario().name));
    }
    std::string& bytes =
        by_table.try_emplace(use->table, base.source().read(use->source.file, kMaxScenarioMib))
            .first->second;
    // It may stay as it is, or be a whole new entry of a map.
    const auto is_of_path = [&](const ChangedField& change) {
      return ChangedField{lower_case(path), {}, {}}.is_within(lower_case(change.path));
    };
    if (std::ranges::any_of(changes, is_of_path)) bytes = sheet_with(*use, bytes, wanted, {path});
    by_file[use->source.file] = bytes;
  }
  ScenarioSource source = base.source();
  source.read = [&](const std::filesystem::path& file, std::size_t limit) {
    return by_file.contains(file) ? by_file.at(file) : base.source().read(file, limit);
  };
  const std::vector<ChangedField> missed = changed_fields(load_scenario(source), wanted);
  if (missed.empty()) return by_table;
  throw InputError(
      fmt::format("--table-out: the sheet cannot set {}, since a scenario or a --set gives it too, "
                  "and wins; take it out of there",
                  missed.front().path));
}

}  // namespace skerry
