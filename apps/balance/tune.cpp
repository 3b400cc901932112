#include <fmt/format.h>

#include "balance/commands.hpp"
#include "core/errors.hpp"
#include "experiment/studies/tuned_file.hpp"
#include "experiment/studies/tuned_sheets.hpp"

namespace skerry {
namespace {

// Each scenario gets a file of its own, since each extends another.
std::string tuned_path(std::string pattern, std::string name, bool is_first) {
  constexpr std::string_view kPlaceholder = "{scenario}";
  if (names_yaml(name)) name.resize(name.rfind('.'));  // Namesakes go by their paths.
  std::ranges::replace(name, '/', '-');
  if (const std::size_t at = pattern.find(kPlaceholder); at != std::string::npos) {
    return pattern.replace(at, kPlaceholder.size(), name);
  }
  return is_first ? pattern : pattern.insert(pattern.rfind('.'), '-' + name);
}

struct TuneCommand {
  StudyFlags common;
  std::vector<std::string> files;
  std::vector<std::string> axes;
  std::vector<std::string> targets;
  std::vector<std::string> tolerances;
  std::optional<std::string> table_out;

  void declare(Flags& flags) {
    flags.option("SCENARIO", "", files,
                 "The scenarios to satisfy at once; without any, the defaults");
    flags.option("--vary", "PATH=LO..HI[:STEP]", axes, "A field that may change; repeatable");
    flags.option(
        "--target", "METRIC=X", targets,
        "A number, or a range such as 0.5..0.7 or ..120; repeatable. By default, `expect`");
    flags.option(
        "--tolerance", "METRIC=X", tolerances,
        "How near to come to one number: by default 0.05 of a rate or the margin, else 5%");
    flags.option("--table-out", "F.csv", table_out,
                 "Write the scenario's own spreadsheet, with the tuned cells changed");
    common.declare_study(
        flags, "How many battles confirm the result; by default 1,000",
        "Write the tuned scenario as .yaml, where {scenario} stands for its name; or "
        "the result as .json, .csv, .md or .html; repeatable");
    flags.hide("--shard");
    flags.hide("--dry-run");
    flags.examples(
        {"balance tune configs/first-fight.yaml --vary roles.enemy_melee.hp=30..90 --target "
         "win_rate=0.7 -o out/tuned.yaml",
         "balance tune configs/first-fight.yaml configs/patrol.yaml --vary "
         "roles.archer.damage=8..16:1"});
  }

  TuneRequest read_request() const {
    TuneRequest request{parse_axes(axes), {}, {}, {}};
    std::vector<FigureId> figures;
    for (const std::string& text : targets) {
      const FigureId figure = request.targets.emplace_back(parse_target(text)).figure;
      if (std::ranges::count(figures, figure) > 0) {
        throw InputError(fmt::format("--target: {} is given twice", figure_name(figure)));
      }
      figures.push_back(figure);
    }
    if (targets.empty() && !tolerances.empty()) {
      throw InputError(
          "--tolerance is for a --target; `expect` is met as `balance check` would judge it");
    }
    request.tolerances = Tolerances::parse(tolerances, figures);
    return request;
  }

  // Takes the scenarios out of the outputs, which leaves the reports.
  std::vector<std::string> take_patterns() {
    std::vector<std::string> patterns;
    std::ranges::copy_if(common.outputs, std::back_inserter(patterns), names_yaml);
    std::erase_if(common.outputs, names_yaml);
    return patterns;
  }

  // It tries the ends of the ranges, so that what cannot be written is refused before the search.
  void open_sheets(const BaseScenario& base, const std::vector<Axis>& tuned, OutputFiles& outputs) {
    constexpr std::string_view kPlaceholder = "{table}";
    NameMap<std::string> sheets;
    for (const Axis& axis : tuned) {
      for (const std::string& end : axis.ends()) {
        sheets.merge(tuned_sheets(base, base.with({axis.assignment(end)}, "--vary"), {axis.path}));
      }
    }
    const std::size_t at = table_out->find(kPlaceholder);
    if (sheets.size() > 1 && at == std::string::npos) {
      throw InputError("--table-out: the fields are in several tables, so put {table} in the name");
    }
    for (const auto& [table, bytes] : sheets) {
      outputs.push_back(
          common.open(at == std::string::npos
                          ? *table_out
                          : std::string(*table_out).replace(at, kPlaceholder.size(), table)));
    }
  }

  ExitStatus run() {
    if (common.is_partial()) {
      throw InputError(
          "tune chooses each step from the last, so it takes no --shard or --dry-run; --store lets "
          "it resume");
    }
    Runner& runner = common.runner();
    TuneRequest request = read_request();
    const std::vector<BaseScenario> bases = common.load_bases(files);
    for (const BaseScenario& base : bases) {
      request.axes = fitted_to(base.scenario(), request.axes);
      request.seeds.push_back(common.seeds_for(base.scenario()));
    }

    const std::vector<std::string> patterns = take_patterns();
    OutputFiles reports = common.open_reports({".yaml"});
    OutputFiles tuned;
    for (const std::string& pattern : patterns) {
      for (const std::string& name : distinct_names(bases)) {
        tuned.push_back(common.open(tuned_path(pattern, name, tuned.size() % bases.size() == 0)));
      }
    }

    const std::size_t scenario_files = tuned.size();
    if (table_out) open_sheets(bases.front(), request.axes, tuned);

    Tuning tuning = tune(bases, request, runner);
    for (std::size_t i = 0; i < scenario_files; ++i) {
      const TunedScenario& scenario = tuning.scenarios[i % bases.size()];
      tuned[i].write(tuned_file_comment(scenario, common.provenance()));
      tuned[i].write(tuned_file(bases[i % bases.size()], scenario.scenario, tuned[i].path()));
    }
    if (table_out) {
      std::vector<std::string> paths;
      std::ranges::transform(request.axes, std::back_inserter(paths), &Axis::path);
      std::size_t next = scenario_files;
      for (const auto& [table, bytes] :
           tuned_sheets(bases.front(), tuning.scenarios.front().scenario, paths)) {
        tuned[next++].write(bytes);
      }
    }
    for (const OutputFile& file : tuned) tuning.files.push_back(file.path().string());
    common.publish(tuning, reports, std::move(tuned));
    return tuning.met() ? kDone : kCheckFailed;
  }
};

}  // namespace

Subcommand declare_tune(Flags& program) {
  return subcommand_of<TuneCommand>(program.subcommand(
      "tune",
      "What should the numbers be? The least change that meets targets; status 1 if none does"));
}

}  // namespace skerry
