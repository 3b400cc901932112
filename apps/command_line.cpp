#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"
#include "scenario/advice.hpp"

namespace skerry {
namespace {

ExitStatus complain(const std::string& program, std::string_view message, ExitStatus status) {
  std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
  return status;
}

// CLI11 takes "--seed=" to want the next argument, "[a]" for a list, and a few other words for its
// own marks. A NUL at the end, which no real argument holds, makes each of them plain text.
std::string disguised(const std::string& argument) {
  const bool is_special = argument.ends_with('=') || argument.ends_with(']') || argument == "{}" ||
                          argument == "%%" || argument == "++";
  return is_special ? argument + '\0' : argument;
}

std::string undisguised(const std::string& value) { return value.substr(0, value.find('\0')); }

// CLI11 only says that an argument was not expected.
std::string explain(const CLI::App& program, const CLI::ParseError& error) {
  const auto chosen = program.get_subcommands();
  const CLI::App& app = chosen.empty() ? program : *chosen.front();
  std::vector<std::string> known;
  for (const CLI::Option* option : app.get_options()) {
    for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
  }
  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  for (const std::string& extra : program.remaining(true)) {
    const std::string guess = near_miss(extra.substr(0, extra.find('=')), known);
    if (!guess.empty()) {
      return fmt::format("unknown argument '{}'; did you mean '{}'?", undisguised(extra), guess);
    }
  }
  return fmt::format("{}; see --help", error.what());
}

// False if the arguments asked only for help or the version.
bool parse_arguments(CLI::App& app, int argc, char** argv) {
  std::vector<std::string> last_first;
  while (--argc > 0) last_first.push_back(disguised(argv[argc]));
  try {
    app.parse(last_first);
  } catch (const CLI::CallForHelp&) {
    // Newer versions of CLI11 would reflow the examples.
    CLI::App& asked = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    const std::string examples = asked.get_footer();
    asked.footer("");
    print(fmt::format("{}\n\n{}\n", trimmed(app.help()), examples));
    return false;
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return false;
  } catch (const CLI::ParseError& error) {
    throw InputError(explain(app, error));
  }
  return true;
}

}  // namespace

void Flags::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value, help);
}

void Flags::option(const std::string& names, const std::string& value_name,
                   std::optional<std::string>& value, const std::string& help) {
  const auto store = [&value](const CLI::results_t& given) {
    value = undisguised(given.back());
    return true;
  };
  CLI::Option* option = app_->add_option(names, store, help)->type_name(value_name);
  if (option->nonpositional()) option->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void Flags::option(const std::string& names, const std::string& value_name,
                   std::vector<std::string>& values, const std::string& help) {
  const auto store = [&values](const std::vector<std::string>& given) {
    std::ranges::transform(given, std::back_inserter(values), undisguised);
  };
  CLI::Option* option = app_->add_option_function<std::vector<std::string>>(names, store, help)
                            ->type_name(value_name);
  // One value each time, or a repeatable flag would swallow the scenario that follows it.
  option->allow_extra_args(!option->nonpositional());
}

void Flags::hide(const std::string& name) { app_->get_option(name)->group(""); }

void Flags::examples(const std::vector<std::string>& commands) {
  std::string footer = "Examples:";
  for (const std::string& command : commands) footer += "\n  " + command;
  app_->footer(footer);
}

Flags Flags::subcommand(const std::string& name, const std::string& summary) {
  app_->require_subcommand(1);
  return Flags(*app_->add_subcommand(name, summary));
}

bool Flags::was_chosen() const { return app_->parsed(); }

std::string Flags::command_without(const std::set<std::string>& names) const {
  std::string command = app_->get_parent()->get_name() + ' ' + app_->get_name();
  for (const CLI::Option* option : app_->get_options()) {
    if (names.contains(option->get_name())) continue;
    for (const std::string& given : option->results()) {
      std::string value = undisguised(given);
      if (option->nonpositional()) command += ' ' + option->get_name();
      if (!option->nonpositional() && value.starts_with('-') && value != "-") value.insert(0, "./");
      if (option->get_expected_max() > 0) command += ' ' + shell_word(value);
    }
  }
  return command;
}

void CommonFlags::declare_scenario(Flags& flags) {
  flags.option("SCENARIO", "", scenario, "A YAML file, or - for standard input; else the defaults");
}

void CommonFlags::declare(Flags& flags, const std::string& output_help) {
  flags.option("--set", "PATH=VALUE", overrides,
               "Change one field of the scenario, or with @FILE several; repeatable");
  flags.option("--seed", "N", seed, "The seed, from 0 to 2^64-1; in a batch, the first");
  flags.option("-o,--output", "FILE", outputs, output_help);
  flags.flag("--json", json, "Print one JSON document in place of the table");
  flags.option("-j,--jobs", "N", jobs,
               "Threads; by default all the cores. No result depends on it");
  flags.flag("-q,--quiet", quiet, "No progress, timings or notes on standard error");
}

ScenarioSource CommonFlags::changes() const {
  ScenarioSource source{std::nullopt, overrides, std::nullopt};
  if (seed) {
    source.overrides.push_back(
        fmt::format("seed={}", parse_flag_value<std::uint64_t>("--seed", *seed)));
  }
  return source;
}

Scenario CommonFlags::load(bool needs_battle) {
  threads();  // A bad -j is refused even by a program that needs only one.
  ScenarioSource source = changes();
  source.file = scenario;
  source.needs_battle = needs_battle;
  Scenario loaded = load_scenario(source, &files_in_use);
  note_slips(loaded);
  return loaded;
}

void CommonFlags::note_slips(const Scenario& loaded) {
  if (quiet) return;
  for (const std::string& slip : advise(loaded)) note(slip);
}

void CommonFlags::note(const std::string& text) {
  if (!quiet && noted_.insert(text).second) std::fputs(("note: " + text + '\n').c_str(), stderr);
}

int CommonFlags::threads() const {
  return jobs ? parse_flag_value<int>("-j", *jobs, between(1, kMaxThreads)) : available_cores();
}

Seeds CommonFlags::read_seeds(const std::string& list, std::string_view flag) {
  std::vector<std::string> slips;
  Seeds seeds = Seeds::parse(list, &slips, flag);
  for (const std::string& slip : slips) note(fmt::format("{}: {}", flag, slip));
  return seeds;
}

OutputFile CommonFlags::open(const std::string& path) {
  namespace fs = std::filesystem;
  if (path.empty()) throw InputError("an output's file name is empty");
  if (path == "-") throw InputError("an output cannot be '-'; name a file, or use --json");
  std::error_code error;
  const auto resolved = [&](const fs::path& file) {
    return fs::weakly_canonical(fs::absolute(file, error), error);
  };
  const fs::path target = resolved(path);
  const bool is_device = fs::exists(target, error) && !fs::is_regular_file(target, error);
  for (const fs::path& used : files_in_use) {
    if (!is_device && !target.empty() && resolved(used) == target) {
      throw InputError(fmt::format("{} is already an input or an output of this command", path));
    }
  }
  files_in_use.emplace_back(path);
  return OutputFile(path);
}

OutputFile CommonFlags::open_as(std::string_view flag, const std::string& path,
                                std::string_view extension) {
  constexpr auto kKnown = std::to_array<std::string_view>(
      {".yaml", ".yml", ".json", ".replay", ".jsonl", ".csv", ".xml", ".md", ".html", ".png"});
  if (const std::string given = extension_of(path);
      given != extension && std::ranges::count(kKnown, given) > 0) {
    throw InputError(
        fmt::format("{} {}: it writes a {} file, so give it such a name", flag, path, extension));
  }
  return open(path);
}

OutputFiles CommonFlags::open_outputs(const std::vector<std::string>& extensions) {
  for (const std::string& path : outputs) {
    if (std::ranges::find(extensions, extension_of(path)) == extensions.end()) {
      throw InputError(fmt::format("-o {}: the extension picks the format, and must be {}", path,
                                   list_in_words(extensions)));
    }
  }
  OutputFiles files;
  files.reserve(outputs.size());
  for (const std::string& path : outputs) files.push_back(open(path));
  return files;
}

void commit_all(OutputFiles& files) {
  for (OutputFile& file : files) file.flush();
  for (OutputFile& file : files) file.commit();
}

void assign_flag(std::string_view flag, const std::string& text, const Slot& slot) {
  if (assign(slot, text)) return;
  throw InputError(fmt::format("{}: expected {}, but found '{}'", flag, expectation(slot), text));
}

int run_program(int argc, char** argv, const std::string& name, const std::string& summary,
                const std::function<void(Flags&)>& declare,
                const std::function<ExitStatus()>& run) {
  try {
    install_signal_handlers();
    CLI::App app(summary, name);
    app.set_version_flag("--version",
                         fmt::format("{} (Skerry) {}, rules {}", name, kVersion, kRulesVersion));
    Flags flags(app);
    declare(flags);
    return parse_arguments(app, argc, argv) ? run() : kDone;
  } catch (const InputError& error) {
    return complain(name, error.what(), kBadInput);
  } catch (const Interrupted& error) {
    return complain(name, error.what(), kInterrupted);
  } catch (const std::bad_alloc&) {
    return complain(name, "out of memory", kEnvironmentFailed);
  } catch (const std::exception& error) {
    return complain(name, error.what(), kEnvironmentFailed);
  }
}

}  // namespace skerry
