#include "balance/commands.hpp"

#include <fmt/format.h>

#include <cstdio>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "report/battle_report.hpp"

namespace skerry {

void StudyFlags::declare_study(Flags& flags, const std::string& runs_help,
                               const std::string& output_help) {
  flags.option("--runs", "N", runs_, runs_help);
  flags.option("--seeds", "LIST", seeds_,
               "These seeds, in place of --seed and --runs: 3,7,10..20 or @FILE");
  flags.option("--store", "DIR", store_,
               "Keep finished runs here, and play only those that it lacks");
  flags.option("--shard", "I/N", shard_,
               "Play one share of the battles into the store, and report nothing; I is from 0");
  flags.flag("--dry-run", dry_run_, "Check the input, count the battles, and stop");
  declare(flags, output_help);
  flags_ = flags;
}

void StudyFlags::declare_bot(Flags& flags) {
  flags.option("--bot", "COMMAND", bot_, "Let this program play; one is started for each thread");
  flags.option("--bot-timeout", "SECONDS", bot_timeout_,
               "How long it may take over a line; by default 20");
}

Runner& StudyFlags::runner() {
  if (runner_) return *runner_;
  if (shard_ && !store_) throw InputError("--shard needs --store DIR, to put its runs in");
  if (store_ && store_->empty()) throw InputError("--store needs the name of a folder");
  if (bot_timeout_ && !bot_) throw InputError("--bot-timeout needs a --bot");
  if (bot_ && shard_) throw InputError("a bot's runs are never stored, so --bot takes no --shard");
  runner_.emplace(
      threads(), quiet,
      Sharing{store_, shard_ ? std::optional(Shard::parse(*shard_)) : std::nullopt, dry_run_});
  if (!bot_) return *runner_;
  if (store_) note("a bot's runs are never stored, since it can change while its command does not");
  BotCommand bot{*bot_};
  if (bot_timeout_) {
    bot.timeout = parse_flag_value<double>("--bot-timeout", *bot_timeout_, positive(kMaxSeconds));
  }
  runner_->use_bot(bot);
  return *runner_;
}

// A report is the same bytes wherever it goes, and however its work was shared out.
Provenance StudyFlags::provenance() {
  return {flags_->command_without({"--output", "--json", "--each", "--each-unit", "--table-out",
                                   "--junit", "--quiet", "--jobs", "--store"}),
          overrides, runner().pilots()};
}

ExitStatus StudyFlags::report_part(const PartDone& part) const {
  const std::string battles = count_of(part.battles, "battle");
  if (json) {
    print(fmt::format("{{\n  \"format\": {},\n  \"battles\": {},\n  \"share\": {}\n}}\n",
                      kFormatVersion, part.battles, part.share));
  } else if (shard_) {
    print(fmt::format("Shard {} {} {} of the study's {}.\n", *shard_,
                      dry_run_ ? "would store" : "has stored", with_commas(part.share), battles));
  } else {
    print(fmt::format("The input is valid, and asks for {}.\n", battles));
  }
  return kDone;
}

BaseScenario StudyFlags::load_base(const std::optional<std::string>& file) {
  ScenarioSource source = changes();
  source.file = file;
  BaseScenario base(source, &files_in_use);
  note_slips(base.scenario());
  return bot_ ? base.played_by(PilotKind::external, "--bot") : base;
}

std::vector<BaseScenario> StudyFlags::load_bases(const std::vector<std::string>& files) {
  if (std::ranges::count(files, "-") > 1) {
    throw InputError("standard input holds only one scenario");
  }
  std::vector<BaseScenario> bases;
  bases.reserve(files.size());
  for (const std::string& file : files) bases.push_back(load_base(file));
  if (files.empty()) bases.push_back(load_base(std::nullopt));
  return bases;
}

const std::optional<Seeds>& StudyFlags::listed_seeds() {
  if (!seeds_ || listed_) return listed_;
  if (runs_ || seed) {
    throw InputError("--seeds says which battles to run, so it takes no --runs or --seed");
  }
  return listed_ = read_seeds(*seeds_);
}

std::optional<std::uint64_t> StudyFlags::run_count() const {
  if (!runs_) return std::nullopt;
  return parse_flag_value<int>("--runs", *runs_, between(1, kMaxRuns));
}

Seeds StudyFlags::seeds_for(const Scenario& first, int default_runs) {
  return listed_seeds().value_or(Seeds(first.seed, run_count().value_or(default_runs)));
}

OutputFiles StudyFlags::open_reports(std::vector<std::string> taken) {
  if (seeds_ && seeds_->starts_with('@')) files_in_use.emplace_back(seeds_->substr(1));
  taken.insert(taken.end(), {".json", ".csv", ".md", ".html"});
  return open_outputs(taken);
}

OutputFile StudyFlags::open_unit_rows(const std::string& path) {
  OutputFile file = open_as("--each-unit", path, ".csv");
  file.write(fmt::format("seed,{}", kUnitHeader));
  return file;
}

std::string rows_of_units(const World& world) {
  return unit_rows(world, fmt::format("{},", world.seed));
}

bool StudyFlags::wants(std::string_view extension) const {
  return std::ranges::count(outputs, extension, extension_of) > 0;
}

void StudyFlags::publish(const Page& page, const Writer& as_json, const Writer& as_csv,
                         OutputFiles& reports, OutputFiles& others) {
  for (OutputFile& file : reports) {
    const std::string extension = extension_of(file.path());
    if (extension == ".json") file.write(as_json());
    if (extension == ".csv") file.write(as_csv());
    if (extension == ".md") file.write(page.text(Style::markdown, provenance()));
    if (extension == ".html") file.write(page.html(provenance()));
  }
  for (OutputFile& file : others) reports.push_back(std::move(file));
  commit_all(reports);
  print(json ? as_json() : page.text(Style::plain, provenance()));
}

FigureId chosen_figure(const std::optional<std::string>& metric) {
  return metric ? find_figure(*metric, "--metric") : kWinRate;
}

std::vector<PilotKind> chosen_pilots(const std::vector<std::string>& lists) {
  std::vector<PilotKind> pilots;
  for (const std::string& name : split_lists("--pilots", lists)) {
    const auto pilot = parse_flag_value<PilotKind>("--pilots", name);
    if (std::ranges::count(pilots, pilot) > 0) {
      throw InputError(fmt::format("--pilots: {} is given twice", name));
    }
    pilots.push_back(pilot);
  }
  return pilots;
}

std::vector<std::string> split_lists(std::string_view flag, const std::vector<std::string>& lists) {
  std::vector<std::string> words;
  for (const std::string& list : lists) {
    for (const std::string_view word : split_trimmed(list, ',')) {
      if (word.empty()) throw InputError(fmt::format("{}: a name in the list is empty", flag));
      words.emplace_back(word);
    }
  }
  return words;
}

}  // namespace skerry
