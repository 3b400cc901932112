// balance: many battles.
#include "command_line.hpp"
#include "core/errors.hpp"
#include "os/progress.hpp"
#include "report/batch_report.hpp"

namespace skerry {
namespace {

struct BalanceFlags {
  CommonFlags common;
  std::optional<std::string> runs;
  std::optional<std::string> seeds;
  std::optional<std::string> each;
  std::vector<std::string> paths;
  std::optional<Flags> run_command;

  void declare(Flags& program) {
    Flags run = program.subcommand("run", "Rates and means of one scenario, with 95% intervals");
    common.declare_scenario(run);
    declare_shared(run, "How many battles; by default 1,000");
    run.option("--each", "F.csv", each, "Write a row for every battle");
    run.examples({"balance run --runs 200",
                  "balance run --set player.pilot=reckless --seeds 3,7,10..20",
                  "balance run --each out/runs.csv -o out/summary.json"});
    run_command = run;

    Flags check = program.subcommand(
        "check", "Check scenarios against their `expect`; status 1 if one fails");
    check.option("PATH", "", paths, "Scenario files, and folders of them");
    declare_shared(check, "How many battles of each; by default its expect.runs, or 1,000");
    check.examples({"balance check configs", "balance check configs --runs 200 -o out/check.md"});

    program.examples({"balance run --runs 200", "balance run --set squad.archer=3 --json",
                      "balance check configs"});
  }

  void declare_shared(Flags& command, const std::string& runs_help) {
    command.option("--runs", "N", runs, runs_help);
    command.option("--seeds", "LIST", seeds,
                   "These seeds, in place of --seed and --runs: 3,7,10..20 or @FILE");
    common.declare(command, "Write the result as .json, .csv or .md; repeatable");
  }

  std::optional<Seeds> listed_seeds() const {
    if (!seeds) return std::nullopt;
    if (runs || common.seed)
      throw InputError("--seeds says which battles to run, so it takes no --runs or --seed");
    return Seeds::parse(*seeds);
  }

  Seeds counted_seeds(const Scenario& scenario, int default_runs) const {
    const int count =
        runs ? parse_flag_value<int>("--runs", *runs, between(1, kMaxRuns)) : default_runs;
    return {scenario.seed, static_cast<std::uint64_t>(count)};
  }
};

template <class Result>
struct Writers {
  std::string (*text)(const Result&, Style);
  std::string (*json)(const Result&);
  std::string (*csv)(const Result&);

  void write(const Result& result, OutputFiles& files) const {
    for (OutputFile& file : files) {
      const std::string extension = extension_of(file.path());
      if (extension == ".json") file.write(json(result));
      if (extension == ".csv") file.write(csv(result));
      if (extension == ".md") file.write(text(result, Style::markdown));
    }
  }
  void show(const Result& result, bool as_json) const {
    print(as_json ? json(result) : text(result, Style::plain));
  }
};

OutputFiles open_reports(CommonFlags& common) {
  return common.open_outputs({".json", ".csv", ".md"});
}

ExitStatus run_study(BalanceFlags& flags) {
  CommonFlags& common = flags.common;
  const std::optional<Seeds> listed = flags.listed_seeds();
  const Arena arena(common.load());
  const Seeds seeds = listed.value_or(flags.counted_seeds(arena.scenario(), kDefaultRuns));
  OutputFiles files = open_reports(common);
  std::optional<OutputFile> each;
  if (flags.each) each.emplace(common.open(*flags.each)).write(run_header());

  Progress progress(seeds.size(), "battle", common.quiet);
  const Summary summary =
      summarize_batch(arena, seeds, common.threads(), [&](const RunResult& run) {
        if (each) each->write(run_row(run));
        progress.advance();
      });
  progress.finish();

  const Writers<Summary> writers{summary_text, summary_json, summary_csv};
  writers.write(summary, files);
  if (each) files.push_back(std::move(*each));
  commit_all(files);
  writers.show(summary, common.json);
  return kDone;
}

ExitStatus check_study(BalanceFlags& flags) {
  CommonFlags& common = flags.common;
  if (flags.paths.empty())
    throw InputError("check needs a PATH: a scenario file, or a folder of them");
  const int threads = common.threads();
  const std::optional<Seeds> listed = flags.listed_seeds();
  const Suite suite = load_suite(flags.paths, common.changes());
  const auto seeds_for = [&](const SuiteEntry& entry) {
    return listed.value_or(
        flags.counted_seeds(entry.scenario, entry.expect.runs.value_or(kDefaultRuns)));
  };
  std::uint64_t total = 0;
  for (const SuiteEntry& entry : suite.scenarios) total += seeds_for(entry).size();
  common.files_in_use = suite.files_read;
  OutputFiles files = open_reports(common);

  CheckResult result{{}, suite.skipped};
  Progress progress(total, "battle", common.quiet || total == 0);
  for (const SuiteEntry& entry : suite.scenarios) {
    const Summary summary = summarize_batch(Arena(entry.scenario), seeds_for(entry), threads,
                                            [&](const RunResult& /*run*/) { progress.advance(); });
    result.scenarios.push_back({entry.name, summary, check_bounds(entry.expect, summary)});
  }
  progress.finish();

  const Writers<CheckResult> writers{check_text, check_json, check_csv};
  writers.write(result, files);
  commit_all(files);
  writers.show(result, common.json);
  return result.passed() ? kDone : kCheckFailed;
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::BalanceFlags flags;
  return skerry::run_program(
      argc, argv, "balance", "Runs many battles, and says what they show.",
      [&](skerry::Flags& program) { flags.declare(program); },
      [&] {
        const bool is_run = flags.run_command && flags.run_command->was_chosen();
        return is_run ? skerry::run_study(flags) : skerry::check_study(flags);
      });
}
