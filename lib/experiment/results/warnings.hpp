// Why a result may mean little.
#pragma once

#include "experiment/results/tally.hpp"

namespace skerry {

std::vector<std::string> warnings_about(const Summary& summary);

/// Collects the warnings of many variants, and reports each kind once with a count.
class Warnings {
 public:
  /// A study that has a better figure for a win rate of 0 or 100% need not warn of one.
  explicit Warnings(bool minds_stuck_rates = true) : minds_stuck_rates_(minds_stuck_rates) {}

  void add(const Summary& summary);

  /// For a variant none of whose seeds gave a battle.
  void add_empty() { ++empty_; }

  /// `noun` is what the study calls a variant.
  std::vector<std::string> list(std::string_view noun) const;

 private:
  bool minds_stuck_rates_;
  std::uint64_t variants_ = 0;
  std::uint64_t empty_ = 0;
  std::uint64_t alike_ = 0;
  std::uint64_t stuck_ = 0;
  std::uint64_t slow_ = 0;  ///< With many timeouts.
  std::uint64_t runs_ = 0;
  std::uint64_t wins_ = 0;
  std::uint64_t timeouts_ = 0;
  std::uint64_t skipped_ = 0;
  std::uint64_t short_of_camps_ = 0;
  std::map<std::string, std::uint64_t> misplaced_;
  std::map<std::string, std::uint64_t> unfired_in_wins_;
};

}  // namespace skerry
