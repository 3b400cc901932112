#include <fmt/format.h>

#include "balance/commands.hpp"
#include "core/errors.hpp"

namespace skerry {
namespace {

struct CheckCommand {
  StudyFlags common;
  std::vector<std::string> paths;
  std::optional<std::string> baseline;
  bool update = false;
  std::optional<std::string> against;
  std::vector<std::string> tolerances;
  std::vector<std::string> fail_on;
  std::vector<std::string> pilots;
  std::optional<std::string> junit;

  void declare(Flags& flags) {
    flags.option("PATH", "", paths, "Scenario files, and folders of them");
    flags.option("--baseline", "F.json", baseline, "Compare with the results kept in this file");
    flags.flag("--update", update, "Write the baseline from these runs");
    flags.option("--against", "DIR", against, "Compare with the same paths in another checkout");
    flags.option(
        "--tolerance", "METRIC=X", tolerances,
        "A difference too small to matter: by default win_rate=0.05, margin=0.05, time=5%");
    flags.option(
        "--fail-on", "VERDICT,...", fail_on,
        "Any of shifted, missing (the two by default), inconclusive, equivalent and new; or none");
    flags.option("--pilots", "A,B", pilots,
                 "Give a verdict for each, such as novice,careful,expert");
    flags.option("--junit", "F.xml", junit, "Write a JUnit report");
    common.declare_study(flags,
                         "How many battles of each: by default its expect.runs or 1,000; the "
                         "baseline's; or else 4,000 with --update or --against");
    flags.examples({"balance check configs",
                    "balance check configs --baseline out/baseline.json --update --runs 200",
                    "balance check configs --baseline out/baseline.json --junit out/check.xml -o "
                    "out/check.md"});
  }

  void check_usage() const {
    if (paths.empty()) throw InputError("check needs a PATH: a scenario file, or a folder of them");
    if (baseline && against) throw InputError("compare with --baseline or --against, but not both");
    if (update && !baseline) {
      throw InputError("--update needs the file to write: --baseline F.json");
    }
    if (!baseline && !against && (!tolerances.empty() || !fail_on.empty())) {
      throw InputError(
          "--tolerance and --fail-on are for a comparison: add --baseline or --against");
    }
    if (baseline && names_yaml(*baseline)) {
      throw InputError(
          "--baseline: a baseline is JSON, and under this name would pass for a scenario");
    }
  }

  // Even --update reads it, so as not to write over a file that it does not understand.
  std::optional<Baseline> read_old_baseline() const {
    std::error_code error;
    if (!baseline) return std::nullopt;
    if (!std::filesystem::exists(*baseline, error) && !error) {
      if (update) return std::nullopt;
      throw InputError(
          fmt::format("cannot read {}: there is no such file; --update makes one", *baseline));
    }
    const std::string text = read_text_file(*baseline, kMaxBaselineMib);
    if (update && text.empty()) return std::nullopt;  // As mktemp leaves it.
    return read_baseline(text, *baseline);
  }

  CheckRequest read_request() {
    CheckRequest request;
    request.listed = common.listed_seeds();
    request.runs = common.run_count();
    request.has_first_seed = common.seed.has_value();
    request.update = update;
    request.tolerances = Tolerances::parse(tolerances, key_figures());
    if (!fail_on.empty()) request.fail_on = FailOn::parse(split_lists("--fail-on", fail_on));
    request.baseline = read_old_baseline();
    request.baseline_file = baseline.value_or("");
    SuiteSource source{paths, common.changes(), !baseline && !against};
    if (request.baseline) {
      for (const auto& entry : request.baseline->scenarios) {
        source.known_names.insert(without_pilot(entry.first));
      }
    }
    request.suite = load_suite(source);
    if (against) request.other_checkout = load_other_checkout(*against, source, request.suite);
    multiply_by_pilots(request.suite, chosen_pilots(pilots));
    if (against) multiply_by_pilots(request.other_checkout.value(), chosen_pilots(pilots));
    return request;
  }

  ExitStatus run() {
    check_usage();
    Runner& runner = common.runner();
    const CheckRequest request = read_request();
    common.files_in_use = request.suite.files_read;
    if (request.other_checkout) {
      std::ranges::copy(request.other_checkout->files_read,
                        std::back_inserter(common.files_in_use));
    }
    if (baseline && !update) common.files_in_use.emplace_back(*baseline);
    OutputFiles reports = common.open_reports();
    OutputFiles others;
    if (junit) others.push_back(common.open_as("--junit", *junit, ".xml"));
    if (update) others.push_back(common.open(*baseline));

    CheckResult result = check(request, runner);
    if (junit) others.front().write(junit_of(result, common.provenance()));
    Descriptor lock;
    if (result.updated) {
      lock = lock_file(*baseline);  // Another update may have finished since this one began.
      others.back().write(write_baseline(updated_baseline(result, read_old_baseline())));
    } else if (update) {
      others.pop_back();
    }
    common.publish(result, reports, std::move(others));
    return result.passed() ? kDone : kCheckFailed;
  }
};

}  // namespace

Subcommand declare_check(Flags& program) {
  return subcommand_of<CheckCommand>(program.subcommand(
      "check", "Did this commit break the balance? `expect` and baselines; status 1 if so"));
}

}  // namespace skerry
