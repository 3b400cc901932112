// The subcommands of balance, and what they share.
#pragma once

#include "command_line.hpp"
#include "report/studies.hpp"

namespace skerry {

/// Its flags, and what runs it once they are parsed.
using Subcommand = std::pair<Flags, std::function<ExitStatus()>>;

Subcommand declare_run(Flags& program);
Subcommand declare_compare(Flags& program);
Subcommand declare_sweep(Flags& program);
Subcommand declare_sensitivity(Flags& program);
Subcommand declare_tune(Flags& program);
Subcommand declare_matchups(Flags& program);
Subcommand declare_duels(Flags& program);
Subcommand declare_explain(Flags& program);
Subcommand declare_skill(Flags& program);
Subcommand declare_islands(Flags& program);
Subcommand declare_check(Flags& program);

/// `Command` has `common`, `declare(Flags&)` and `run()`.
template <class Command>
Subcommand subcommand_of(Flags flags) {
  const auto command = std::make_shared<Command>();
  command->declare(flags);
  return {flags, [command] {
            try {
              return command->run();
            } catch (const PartDone& part) {
              return command->common.report_part(part);
            }
          }};
}

/// The flags that every study takes.
class StudyFlags : public CommonFlags {
 public:
  void declare_study(
      Flags& flags, const std::string& runs_help,
      const std::string& output_help = "Write the result as .json, .csv, .md or .html; repeatable");

  void declare_bot(Flags& flags);

  /// Opens the file of --each-unit, and writes its heading.
  OutputFile open_unit_rows(const std::string& path);

  /// With --set, --seed and --bot applied, and its likely slips noted.
  BaseScenario load_base(const std::optional<std::string>& file);

  /// Without files, the defaults.
  std::vector<BaseScenario> load_bases(const std::vector<std::string>& files);

  const std::optional<Seeds>& listed_seeds();
  std::optional<std::uint64_t> run_count() const;
  Seeds seeds_for(const Scenario& first, int default_runs = kDefaultRuns);

  Runner& runner();
  Provenance provenance();
  bool is_partial() const { return shard_ || dry_run_; }

  /// Says what a shard or a dry run did.
  ExitStatus report_part(const PartDone& part) const;

  /// `taken` are the extensions of the outputs that the command has already dealt with.
  OutputFiles open_reports(std::vector<std::string> taken = {});
  bool wants(std::string_view extension) const;

  /// Writes each report, commits them with the `others`, which are written already, and prints.
  template <class Result>
  void publish(const Result& result, OutputFiles& reports, OutputFiles others = {}) {
    publish(
        page_of(result), [&] { return json_of(result, provenance()); },
        [&] { return csv_of(result, provenance()); }, reports, others);
  }

 private:
  using Writer = std::function<std::string()>;
  void publish(const Page& page, const Writer& as_json, const Writer& as_csv, OutputFiles& reports,
               OutputFiles& others);

  std::optional<Flags> flags_;
  std::optional<Runner> runner_;
  std::optional<std::string> runs_;
  std::optional<std::string> seeds_;
  std::optional<std::string> store_;
  std::optional<std::string> shard_;
  std::optional<std::string> bot_;
  std::optional<std::string> bot_timeout_;
  bool dry_run_ = false;
  std::optional<Seeds> listed_;  ///< Kept, since a pipe can be read only once.
};

/// The figure that --metric names, or the win rate.
FigureId chosen_figure(const std::optional<std::string>& metric);

/// The rows of --each-unit, for a battle that is over.
std::string rows_of_units(const World& world);

/// What --pilots names; none if it was not given.
std::vector<PilotKind> chosen_pilots(const std::vector<std::string>& lists);

/// The words of lists such as "a,b".
std::vector<std::string> split_lists(std::string_view flag, const std::vector<std::string>& lists);

}  // namespace skerry
