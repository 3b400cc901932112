// What the programs share: flags, errors and exit statuses. CLI11 is slow to compile and reads
// numbers loosely, so it stays behind this header, and every value arrives as text.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/fields.hpp"
#include "experiment/runner/seeds.hpp"
#include "os/output_file.hpp"
#include "scenario/load.hpp"

namespace CLI {
class App;
}

namespace skerry {

enum ExitStatus : int {
  kDone = 0,
  kCheckFailed = 1,
  kBadInput = 2,
  kEnvironmentFailed = 3,
  kInterrupted = 130,
};

/// A program or one of its subcommands. A name without dashes is a positional argument.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(&app) {}

  void flag(const std::string& names, bool& value, const std::string& help);
  void option(const std::string& names, const std::string& value_name,
              std::optional<std::string>& value, const std::string& help);
  void option(const std::string& names, const std::string& value_name,
              std::vector<std::string>& values, const std::string& help);
  /// Leaves out of the help a flag that is there only to be refused with a reason.
  void hide(const std::string& name);
  void examples(const std::vector<std::string>& commands);
  Flags subcommand(const std::string& name, const std::string& summary);

  bool was_chosen() const;

  /// The command as it was given, quoted for a shell, without the flags of these names.
  std::string command_without(const std::set<std::string>& names) const;

 private:
  CLI::App* app_;
};

/// The flags that every program takes.
class CommonFlags {
 public:
  std::optional<std::string> scenario;
  std::vector<std::string> overrides;
  std::optional<std::string> seed;
  std::vector<std::string> outputs;
  std::optional<std::string> jobs;
  bool json = false;
  bool quiet = false;

  /// `output_help` says what -o writes. The scenario argument is declared apart.
  void declare(Flags& flags, const std::string& output_help);
  void declare_scenario(Flags& flags);

  /// With --set and --seed applied, and no file.
  ScenarioSource changes() const;
  Scenario load(bool needs_battle = true);
  /// Says on standard error what is valid in it, but probably unmeant.
  void note_slips(const Scenario& loaded);
  /// Unless --quiet, and only once.
  void note(const std::string& text);
  int threads() const;
  /// Reads the value of --seeds.
  Seeds read_seeds(const std::string& list, std::string_view flag = "--seeds");

  /// Opens a file for writing. Throws InputError if that would overwrite a scenario that was read,
  /// or another output.
  OutputFile open(const std::string& path);

  /// For a flag that writes one format. It refuses a name that promises another, which is most
  /// often a scenario that the flag took for its value.
  OutputFile open_as(std::string_view flag, const std::string& path, std::string_view extension);

  /// Opens each -o file, after checking that all have one of the extensions.
  OutputFiles open_outputs(const std::vector<std::string>& extensions);

  std::vector<std::filesystem::path> files_in_use;

 private:
  std::set<std::string> noted_;
};

/// Writes out all the files, and only then puts each in its place.
void commit_all(OutputFiles& files);

/// Reads a flag's value as a scenario's field would be read, or throws InputError.
void assign_flag(std::string_view flag, const std::string& text, const Slot& slot);

template <class T>
T parse_flag_value(std::string_view flag, const std::string& text, Limits limits = {}) {
  T value{};
  assign_flag(flag, text, slot_of(value, limits));
  return value;
}

/// Declares the flags, parses them and runs the program. Each kind of failure becomes a message
/// and its exit status.
int run_program(int argc, char** argv, const std::string& name, const std::string& summary,
                const std::function<void(Flags&)>& declare, const std::function<ExitStatus()>& run);

}  // namespace skerry
