#include "level/search/search.hpp"

#include <fmt/format.h>

#include <atomic>

#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "os/interrupt.hpp"
#include "os/parallel.hpp"

namespace skerry {
namespace {

struct Sighting {
  IslandRow row;               // Only its seed, unless it is sure to be listed.
  std::vector<double> tested;  // By criterion.
  double shortfall = 0;
  double rank = 0;  // The lowest comes first.
};

void fill_row(IslandRow& row, IslandGauge& gauge) {
  row.hash = hash_island(gauge.island);
  for (const IslandStatistic& statistic : island_statistics()) {
    row.values.push_back(statistic.measure(gauge));
  }
}

class Search {
 public:
  Search(const PreparedScenario& prepared, const Query& query, int threads)
      : prepared_(prepared), query_(query), threads_(threads) {
    survey_.query = query;
    survey_.records.resize(query.criteria.size());
  }

  SearchResult run(const Seeds& seeds, const std::function<void()>& tick) {
    if (query_.criteria.empty() && !query_.top && seeds.size() > kMostIslandsListed) refuse_list();
    // Small islands go several to a job, or handing them out would show in the time.
    const auto per_job =
        static_cast<std::uint64_t>(std::clamp(32'768 / prepared_.scenario().island.cells, 1, 32));
    std::uint64_t next = 0;
    run_in_order(threads_, [&]() -> Job {
      if (next == seeds.size() || has_enough_) return {};
      const std::uint64_t first = std::exchange(next, std::min(next + per_job, seeds.size()));
      return [&, first, end = next]() -> Delivery {
        std::vector<Sighting> sightings;
        for (std::uint64_t i = first; i < end && !has_enough_; ++i) {
          sightings.push_back(look_at(seeds[i]));
        }
        return [&, sightings = std::move(sightings)] {
          for (std::size_t i = 0; i < sightings.size() && !has_enough_; ++i) {
            take(sightings[i]);
            tick();
          }
        };
      };
    });
    keep_the_best();
    for (Sighting& match : matches_) survey_.islands.push_back(std::move(match.row));
    if (matches_.empty()) survey_.nearest = nearest_.row;
    fill_rows(survey_.nearest ? std::span(&*survey_.nearest, 1) : std::span(survey_.islands));
    return std::move(survey_);
  }

 private:
  [[noreturn]] static void refuse_list() {
    throw InputError(fmt::format(
        "more than the limit of {} islands would be listed; use --top, or a stricter --where",
        with_commas(kMostIslandsListed)));
  }

  Sighting look_at(std::uint64_t seed) const {
    throw_if_interrupted();
    const auto island = prepared_.island_for(seed);
    IslandGauge gauge(*island);
    Sighting sighting;
    sighting.row.seed = seed;
    for (const Criterion& criterion : query_.criteria) {
      sighting.tested.push_back(criterion.statistic->measure(gauge));
      sighting.shortfall += criterion.shortfall(sighting.tested.back());
    }
    if (sighting.shortfall > 0) return sighting;
    if (const auto& ranking = query_.ranking) {
      sighting.rank = ranking->statistic->measure(gauge) * (ranking->ascending ? 1 : -1);
    }
    if (!query_.ranking || !query_.top) fill_row(sighting.row, gauge);
    return sighting;
  }

  void take(const Sighting& sighting) {
    for (std::size_t i = 0; i < sighting.tested.size(); ++i) {
      CriterionRecord& record = survey_.records[i];
      record.met_by += query_.criteria[i].holds(sighting.tested[i]) ? 1U : 0U;
      record.least = std::min(record.least, sighting.tested[i]);
      record.most = std::max(record.most, sighting.tested[i]);
    }
    if (++survey_.searched == 1 || sighting.shortfall < nearest_.shortfall) nearest_ = sighting;
    if (sighting.shortfall > 0) return;
    ++survey_.matched;
    matches_.push_back(sighting);
    if (!query_.top) {
      if (matches_.size() > kMostIslandsListed) refuse_list();
    } else if (!query_.ranking) {
      has_enough_ = std::ssize(matches_) == *query_.top;
    } else if (std::ssize(matches_) > 2L * *query_.top) {
      keep_the_best();
    }
  }

  void keep_the_best() {
    std::ranges::stable_sort(matches_, {}, &Sighting::rank);
    if (query_.top && std::ssize(matches_) > *query_.top) {
      matches_.resize(static_cast<std::size_t>(*query_.top));
    }
  }

  // Making the few winners again is cheaper than measuring everything of every candidate.
  void fill_rows(std::span<IslandRow> rows) const {
    auto next = rows.begin();
    run_in_order(threads_, [&]() -> Job {
      next =
          std::find_if(next, rows.end(), [](const IslandRow& row) { return row.values.empty(); });
      if (next == rows.end()) return {};
      return [this, row = next++]() -> Delivery {
        const auto island = prepared_.island_for(row->seed);
        IslandGauge gauge(*island);
        fill_row(*row, gauge);
        return [] {};
      };
    });
  }

  const PreparedScenario& prepared_;
  const Query& query_;
  int threads_;
  SearchResult survey_;
  std::vector<Sighting> matches_;
  Sighting nearest_;
  std::atomic<bool> has_enough_ = false;
};

}  // namespace

SearchResult search_islands(const PreparedScenario& prepared, const Seeds& seeds,
                            const Query& query, int threads, const std::function<void()>& tick) {
  return Search(prepared, query, threads).run(seeds, tick);
}

}  // namespace skerry
