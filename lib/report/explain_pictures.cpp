#include "core/errors.hpp"
#include "os/jpeg.hpp"
#include "render/map/island_picture.hpp"
#include "render/viewer/viewer.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string death_map(const Island& island, const PerTeam<std::vector<Point2>>& places,
                      int threads) {
  constexpr float kSide = 720;
  Box box;
  for (const Team team : kTeams) {
    for (const Point2 place : places[team]) box.add(place);
  }
  if (box.empty()) return {};
  const float half =
      std::min(std::max(box.max.x - box.min.x, box.max.y - box.min.y) + 0.08F, island.mesh->size) /
      2;
  const Point2 middle = island.mesh->bounds().grown(-half).clamp(box.center());
  const View view = view_of_box(box_around(middle, half), kSide / (2 * half));
  Image image = paint_map(island, view, threads);
  Canvas canvas(image);
  for (const Point2 place : places[Team::enemy]) {
    const Point2 at = view.to_screen(place);
    for (const float lean : {-2.5F, 2.5F}) {
      canvas.line(at - Vec2{lean, 2.5F}, at + Vec2{lean, 2.5F}, 1.4F, {rgb(0x8f1500), 0.6F});
    }
  }
  for (const Point2 place : places[Team::squad]) {
    canvas.disc(view.to_screen(place), 3.2F, {rgb(0x10253f), 0.5F});
    canvas.disc(view.to_screen(place), 2.2F, {kWhite, 0.8F});
  }
  return encode_jpeg(image);
}

std::string viewer_of(Scenario scenario, std::uint64_t seed, int threads) try {
  scenario.seed = seed;
  const auto prepared = std::make_shared<const PreparedScenario>(std::move(scenario));
  const std::array sources{
      BattleSource{"", [&] { return std::make_unique<LiveScenes>(prepared); }}};
  return viewer_page(sources, plan_render(sources, {}), threads);
} catch (const InputError&) {
  return {};  // It is too large for a page, and the report gives the command.
}

}  // namespace

void illustrate(Explanation& explanation, int threads) {
  const PreparedScenario prepared(explanation.scenario);
  if (const auto island = prepared.island_for(1); island == prepared.island_for(2)) {
    explanation.death_map = death_map(*island, explanation.account.death_places, threads);
  }
  for (ExampleBattle& example : explanation.examples) {
    example.page = viewer_of(explanation.scenario, example.seed, threads);
  }
}

}  // namespace skerry
