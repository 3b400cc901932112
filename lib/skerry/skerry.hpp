// Skerry as a library: load a scenario, change it, and play its battles. This is the only public
// header, and it needs C++17. docs/library.md is the guide.
//
// A later release may add functions, and members at the end of structs. It will not rename or
// remove anything. Different objects may be used on different threads, copies of one included.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace skerry::v1 {

/// The release, such as "0.1.0".
std::string version();

/// Goes up in a release that changes any island, or the course of any battle.
int rules_version();

/// What a call throws for bad input; the message names the cause. The call has changed nothing.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One field by its dotted path, and its value as YAML: what `--set PATH=VALUE` takes.
struct Change {
  std::string path;
  std::string value;
};

/// A scenario that has been checked. A copy is cheap, and changes apart from its original.
class Scenario {
 public:
  /// All the defaults: the squad against the camps of a generated island.
  Scenario();

  // There is no move, so that no scenario is ever empty.
  Scenario(const Scenario&) = default;
  Scenario& operator=(const Scenario&) = default;

  /// The Error lists every mistake, with its line. Paths in a text start from the working folder.
  static Scenario from_file(const std::filesystem::path& file);
  static Scenario from_text(std::string_view yaml);

  /// Each throws an Error unless the scenario is still valid, so give changes that need each other
  /// as one list. Battles that have started keep the scenario as it was.
  void set(std::string_view path, std::string_view value);
  void set(std::string_view path, double value);
  void set(const std::vector<Change>& changes);

  // A template, since a plain `bool` would also catch a string literal.
  template <class Bool, std::enable_if_t<std::is_same_v<Bool, bool>, int> = 0>
  void set(std::string_view path, Bool value) {
    set(path, value ? "true" : "false");
  }

  std::string name() const;
  std::uint64_t seed() const;

  /// With every default filled in. It loads again to the same battles.
  std::string to_yaml() const;

  struct Data;  ///< The library's own.

 private:
  friend const Data& data_of(const Scenario& scenario);
  explicit Scenario(std::shared_ptr<const Data> data);

  std::shared_ptr<const Data> data_;
};

/// The world is a square from 0 to `island.size`, with y pointing down.
struct Vec2 {
  float x = 0;
  float y = 0;
};

/// A unit's index in `Battle::units`. It never changes.
using UnitId = std::uint32_t;

enum class Team { squad, enemy };

/// A status that a unit has.
struct StatusEffect {
  std::string name;
  int stacks = 0;
  std::optional<double> ends_in;  ///< In seconds. Nothing if it has no end, or an aura holds it.
  UnitId source = 0;              ///< Who gave it last.
};

/// One unit at one moment, and what it has done so far.
struct Unit {
  UnitId id = 0;
  std::string role;
  std::string group;  ///< Empty for the player and the squad.
  Team team = Team::squad;
  std::string state;  ///< Such as "idle", "attack" or "dead".
  bool alive = false;
  bool awake = false;
  bool hidden = false;  ///< It waits in an ambush, and cannot be attacked.
  Vec2 position;
  Vec2 velocity;  ///< In distance a second.
  float radius = 0;
  float range = 0;  ///< On the ground where it stands, as is its vision.
  float vision = 0;
  double hp = 0;
  double full_hp = 0;
  std::optional<UnitId> target;  ///< Whom it means to attack or heal.
  int kills = 0;
  double damage_dealt = 0;
  double damage_taken = 0;
  double healing = 0;

  double shield = 0;  ///< The damage that its shields can still absorb.
  double mana = 0;
  double full_mana = 0;
  std::vector<StatusEffect> statuses = {};
  double attack_in = 0;  ///< Seconds until it can attack again.
  bool seen = false;     ///< It is alive, and of the squad's team or in its sight.
};

/// What the player does in one tick. As it is made, the player stands still.
struct Input {
  Vec2 move = {};                    ///< A share of full speed; a longer one is cut to length 1.
  std::optional<Vec2> move_to = {};  ///< In place of `move`: walk there by the shortest path.
  bool ability = false;              ///< Nothing happens if it is not ready.
  std::string command = {};          ///< For the squad, which keeps it until it gets another.
  std::optional<UnitId> focus = {};  ///< The enemy to attack; passed over if dead or hidden.
};

/// From the side of the squad's team, as are the metrics.
enum class Outcome { win, loss, draw, timeout };

/// How one battle went: what `simrun --json` gives.
struct Result {
  std::uint64_t seed = 0;
  Outcome outcome = Outcome::timeout;
  std::string reason;  ///< Such as "cleared", "player_died" or "stalemate".
  int ticks = 0;
  std::uint64_t hash = 0;                 ///< Of the final state; the same on every machine.
  std::map<std::string, double> metrics;  ///< "time", "margin", "damage_dealt" and the rest.
};

/// A battle that is played tick by tick. A copy is a fork, which goes on by itself. One that has
/// been moved from may only be assigned to or destroyed.
class Battle {
 public:
  /// At tick 0, by default with the scenario's seed. Throws an Error if the seed's island leaves no
  /// enemy to clear.
  explicit Battle(const Scenario& scenario, std::optional<std::uint64_t> seed = {});
  Battle(const Battle& other);
  Battle(Battle&& other) noexcept;
  Battle& operator=(Battle other) noexcept;
  ~Battle();

  /// One tick, in which the scenario's pilot plays; that is an Error for `pilot: external`. Once
  /// the battle is over, no step does anything.
  void step();

  /// One tick, in which you play. It is an Error to name a command or a unit that does not exist,
  /// to give a number that is not finite, or both `move` and `move_to`.
  void step(const Input& input);

  /// Lets the pilot play the rest.
  Result finish();

  bool is_over() const;
  int tick() const;     ///< How many have been played.
  double time() const;  ///< In seconds.

  /// Everyone who has ever existed, by id: sleepers, the hidden and the dead too.
  std::vector<Unit> units() const;
  Unit unit(UnitId id) const;  ///< Throws an Error if there is none.

  /// Nothing for `player: none`.
  std::optional<Unit> player() const;

  /// Seconds until the player's ability is off cooldown; 0 for `player: none`.
  double ability_in() const;

  /// The names that `Input::command` takes.
  std::vector<std::string> commands() const;

  /// Throws an Error until the battle is over.
  Result result() const;

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

struct BatchOptions {
  std::uint64_t runs = 1000;
  /// By default the scenario's seed. Run i, counted from 0, has this seed + i.
  std::optional<std::uint64_t> first_seed = {};
  /// 0 is for all the cores that the process may use. No result depends on it.
  int threads = 0;
  /// Gets each result in the seeds' order, one call at a time but on any thread. To stop the batch,
  /// throw from it: the exception comes out of `run_batch`.
  std::function<void(const Result&)> on_result = {};
};

/// A mean and its 95% confidence interval. After a single run, only the rates have one.
struct Estimate {
  double mean = 0;
  std::optional<double> low;
  std::optional<double> high;
};

/// How a batch went: what `balance run --json` gives.
struct Summary {
  std::uint64_t runs = 0;  ///< Without the skipped seeds.
  std::uint64_t hash = 0;
  /// Every metric, and "win_rate", "loss_rate", "draw_rate" and "timeout_rate".
  std::map<std::string, Estimate> metrics;
  std::uint64_t best_seed = 0;
  std::uint64_t median_seed = 0;
  std::uint64_t worst_seed = 0;
  std::vector<std::uint64_t> skipped_seeds;  ///< Their islands left no enemy to clear.
  std::vector<std::string> warnings;         ///< Reasons to doubt the figures.
};

/// Plays many battles with the scenario's pilot. Throws an Error if an option is out of range, if
/// the pilot is `external`, or if every seed is skipped.
Summary run_batch(const Scenario& scenario, const BatchOptions& options = {});

}  // namespace skerry::v1

// Write skerry::Battle. The inner namespace keeps these names apart from the library's own.
namespace skerry {
using namespace v1;
}
