#include "experiment/studies/squads.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "experiment/runner/work.hpp"

namespace skerry {
namespace {

[[noreturn]] void refuse_so_many() {
  throw InputError(
      fmt::format("that is more than the limit of {} matchups; name fewer --roles, or a smaller "
                  "squad or budget",
                  with_commas(kMaxVariants)));
}

// It tries every count of each role but the cheapest, which then fills what room is left.
class Recruiter {
 public:
  Recruiter(std::span<const double> costs, const SquadLimits& limits, std::size_t most)
      : costs_(costs),
        limits_(limits),
        most_(most),
        cheapest_(static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin())),
        counts_(costs.size()) {}

  void recruit(std::size_t role, double budget, int size) {
    const auto room_for = [&](std::size_t one) {
      return std::min(affordable(budget, costs_[one]), limits_.most - size);
    };
    if (role == cheapest_) return recruit(role + 1, budget, size);
    if (role == costs_.size()) {
      counts_[cheapest_] = room_for(cheapest_);
      if (size + counts_[cheapest_] >= limits_.least) squads.push_back(counts_);
      if (squads.size() > most_ || ++tried_ > 100 * most_) refuse_so_many();
      return;
    }
    for (int count = room_for(role); count >= 0; --count) {
      counts_[role] = count;
      recruit(role + 1, budget - count * costs_[role], size + count);
    }
  }

  std::vector<Composition> squads;

 private:
  std::span<const double> costs_;
  SquadLimits limits_;
  std::size_t most_;
  std::size_t cheapest_;
  Composition counts_;
  std::size_t tried_ = 0;
};

}  // namespace

std::vector<Composition> list_compositions(std::size_t roles, int size, std::size_t most) {
  Composition counts(roles);
  counts.front() = size;
  std::vector<Composition> all{counts};
  while (counts.back() < size) {
    // The last role that can passes a place on, and the one after it gathers all that follow.
    const int gathered = std::exchange(counts.back(), 0) + 1;
    const auto giver = std::find_if(counts.rbegin(), counts.rend(), [](int n) { return n > 0; });
    --*giver;
    *giver.base() = gathered;
    all.push_back(counts);
    if (all.size() > most) refuse_so_many();
  }
  return all;
}

int affordable(double budget, double cost) {
  return static_cast<int>(std::clamp<double>(budget / cost + 1e-9, 0, kMaxUnits));
}

std::vector<Composition> list_squads(std::span<const double> costs, const SquadLimits& limits,
                                     std::size_t most) {
  Recruiter recruiter(costs, limits, most);
  std::vector<Composition>& squads = recruiter.squads;
  if (limits.budget) recruiter.recruit(0, *limits.budget, 0);
  for (int size = limits.least; !limits.budget && size <= limits.most; ++size) {
    std::ranges::move(list_compositions(costs.size(), size, most - squads.size()),
                      std::back_inserter(squads));
  }
  if (squads.empty()) {
    throw InputError(
        fmt::format("--budget: it buys no squad of {} or more; the cheapest role costs {}",
                    limits.least, std::ranges::min(costs)));
  }
  return std::move(squads);
}

std::vector<std::string> check_roles(std::vector<std::string> names, const Scenario& scenario) {
  const NameMap<Role>& roles = scenario.battle.roles;
  for (std::string& name : names) {
    const auto role = roles.find(name);
    if (role == roles.end()) {
      throw InputError(fmt::format("--roles: {} has no role {}; {}", scenario.name, in_quotes(name),
                                   suggest(name, keys_of(roles))));
    }
    name = role->first;
  }
  if (std::set(names.begin(), names.end()).size() < std::max<std::size_t>(names.size(), 2)) {
    throw InputError("--roles: name at least two roles, and each only once");
  }
  return names;
}

std::vector<std::string> priced_roles(const Scenario& scenario) {
  std::vector<std::string> names;
  for (const auto& [name, role] : scenario.battle.roles) {
    if (role.cost && name != kPlayerRole) names.push_back(name);
  }
  return names;
}

std::vector<double> costs_of(const std::vector<std::string>& roles, const Scenario& scenario) {
  std::vector<double> costs;
  std::vector<std::string> unpriced;
  for (const std::string& name : roles) {
    const std::optional<double>& cost = scenario.battle.roles.at(name).cost;
    costs.push_back(cost.value_or(1));
    if (!cost) unpriced.push_back(name);
  }
  if (unpriced.empty() || unpriced.size() == roles.size()) return costs;
  throw InputError(fmt::format(
      "{}: some of the roles have a `cost`, so give one to {} too, or name others with --roles",
      scenario.name, list_in_words(unpriced, "and")));
}

}  // namespace skerry
