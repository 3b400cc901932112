// The recaps of a batch, added up. It says what goes with losing, and nothing of causes.
#pragma once

#include "experiment/explain/recap.hpp"
#include "stats/estimate.hpp"

namespace skerry {

/// The median, and the range that holds eight battles in ten, at even steps of time.
struct HealthBands {
  double step = 0;
  PerTeam<std::vector<Estimate>> of_wins;
  PerTeam<std::vector<Estimate>> of_losses;
};

struct FirstDeath {
  std::string role;
  Estimate share;  ///< Of all the runs.
  Estimate time;
  Estimate win_rate;
  std::optional<Estimate> win_rate_otherwise;  ///< When another role falls first.
  bool stands_out = false;  ///< The two differ by more than luck, allowing for the number of roles.
};

/// How many a battle has, on average.
struct Toll {
  Team team = Team::squad;  ///< Of the victims.
  std::string victim;       ///< Their role, terrain or group.
  DamageSource killer;
  Estimate count;
};

struct Wound {
  DamageSource source;
  Estimate share;  ///< Of the damage in the player's last moments.
};

struct Account {
  HealthBands health;
  std::array<Estimate, kActivityNames.size()> activities;  ///< As shares of a battle's time.
  std::vector<FirstDeath> first_deaths;                    ///< Each list has the commonest first.
  std::vector<Toll> kills;
  std::vector<Toll> by_terrain;
  std::vector<Toll> by_group;
  std::uint64_t player_deaths = 0;
  std::vector<Wound> last_wounds;
  std::map<std::string, Effort> efforts;
  PerTeam<std::vector<Point2>> death_places;  ///< Of the first runs.
};

/// Its memory does not grow with the runs: bands and places come from the first thousand or so.
class Accountant {
 public:
  void add(const Recap& recap, Outcome outcome);
  Account close() const;

 private:
  using Tolls = std::map<std::tuple<Team, std::string, DamageSource>, Moments>;

  struct FirstFalls {
    Moments times;
    std::uint64_t wins = 0;
  };

  HealthBands health_bands() const;
  std::vector<FirstDeath> first_deaths() const;
  std::vector<Toll> list(const Tolls& tolls) const;

  std::uint64_t runs_ = 0;
  Account account_;
  std::map<Outcome, std::vector<PerTeam<std::vector<float>>>> healths_;
  std::array<Moments, kActivityNames.size()> activities_;
  std::map<std::string, FirstFalls> first_falls_;
  Tolls kills_, by_terrain_, by_group_;
  std::map<DamageSource, Moments> wounds_;
};

}  // namespace skerry
