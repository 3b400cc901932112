#include "render/viewer/viewer.hpp"

#include <fmt/format.h>

#include "os/compressor.hpp"
#include "os/jpeg.hpp"
#include "os/json.hpp"
#include "os/markup.hpp"
#include "render/frame/hud.hpp"
#include "render/map/island_picture.hpp"
#include "render/map/markers.hpp"
#include "render/viewer/reel.hpp"

namespace skerry {

/// page.html, with its style and its scripts. The build makes it.
extern const std::string_view kViewerPage;

namespace {

struct ViewedIsland {
  std::shared_ptr<const Island> island;
  Box fought_over;
};

Json layer_json(const Island& island, const View& view, int threads) {
  const auto in_world = [&](int x, int y) {
    return Json::array({x / double{view.scale * kPlaceStep}, y / double{view.scale * kPlaceStep}});
  };
  return {{"corner", in_world(view.left, view.top)},
          {"size", in_world(view.width, view.height)},
          {"jpeg", to_base64(encode_jpeg(paint_map(island, view, threads)))}};
}

Json edges_json(const Mesh& mesh, Box near) {
  constexpr CellId kMostCells = 20'000;
  Json edges = Json::array();
  for (CellId cell = 0; cell < mesh.cell_count() && mesh.cell_count() <= kMostCells; ++cell) {
    for (const Side& side : mesh.sides[cell]) {
      if (side.neighbor < cell || near.clamp(mesh.sites[cell]) != mesh.sites[cell]) continue;
      edges.push_back(
          {in_steps(mesh.corners[side.corner]), in_steps(mesh.corners[mesh.end_of(cell, side)])});
    }
  }
  return edges;
}

// The whole island is painted coarsely, and the ground that was fought over finely.
Json map_json(const ViewedIsland& viewed, int threads) {
  constexpr int kCoarseSide = 1024;
  constexpr float kFinePixels = 3e6F;
  constexpr float kFinestScale = 3000;
  const Mesh& mesh = *viewed.island->mesh;
  const Box wanted = viewed.fought_over.empty() ? mesh.bounds() : viewed.fought_over.grown(0.25F);
  const Box near{mesh.bounds().clamp(wanted.min), mesh.bounds().clamp(wanted.max)};
  const float scale =
      std::min(std::sqrt(kFinePixels / ((near.max.x - near.min.x) * (near.max.y - near.min.y))),
               kFinestScale);
  return {{"side", in_steps(mesh.size)},
          {"layers",
           {layer_json(*viewed.island, view_of_map(mesh, kCoarseSide), threads),
            layer_json(*viewed.island, view_of_box(near, scale), threads)}},
          {"edges", edges_json(mesh, near)}};
}

template <class Enum, class Value>
Json by_name(Value value_of) {
  Json json = Json::object();
  for (std::size_t i = 0; i < names_of(Enum{}).size(); ++i) {
    json[name_of(static_cast<Enum>(i))] = value_of(static_cast<Enum>(i));
  }
  return json;
}

std::string note_on(const RenderResult::Pane& pane) {
  if (!pane.divergence) return "The same battle throughout";
  return fmt::format("Differs from {}: {}", clock_text(pane.divergence->time()),
                     pane.divergence->headline());
}

}  // namespace

std::string viewer_page(std::span<const BattleSource> sources, const RenderResult& render,
                        int threads) {
  const RenderSettings& settings = render.settings;
  const BattleOverview& first = render.panes.front().battle;
  const std::string title = fmt::format("{}, seed {}", first.scenario, first.seed);
  const double from = settings.at ? 0 : render.timeline.from;
  const double to = settings.to ? render.timeline.time_of(render.timeline.frames) : kMaxSeconds;

  std::vector<ViewedIsland> islands;
  Json battles = Json::array();
  for (const RenderResult::Pane& pane : render.panes) {
    const std::unique_ptr<SceneSource> scenes = sources[battles.size()].start();
    const std::shared_ptr<const Island>& island = scenes->stage().island;
    auto viewed = std::ranges::find_if(islands, [&](const ViewedIsland& other) {
      return other.island->seed == island->seed &&
             hash_island(*other.island) == hash_island(*island);
    });
    if (viewed == islands.end()) viewed = islands.insert(viewed, {island, {}});
    Json battle = record_reel(*scenes, from, to, sources.size(), viewed->fought_over);
    battle.update({{"label", sources.size() > 1 ? pane.label : title},
                   {"note", battles.empty() ? "" : note_on(pane)},
                   {"map", viewed - islands.begin()}});
    battles.push_back(std::move(battle));
  }
  const Json show{
      {"title", title},
      {"steps", in_steps(1)},
      {"start", render.timeline.from},
      {"speed", settings.speed},
      {"follows", settings.camera != CameraKind::island},
      {"overlays",
       by_name<Overlay>([&](Overlay overlay) { return settings.overlays.has(overlay); })},
      {"states", by_name<State>([](State state) { return to_hex(state_color(state)); })},
      {"forces", by_name<Force>([](Force force) { return to_hex(force_color(force)); })},
      {"teams", by_name<Team>([](Team team) { return to_hex(team_color(team)); })},
      {"maps",
       json_list(islands, [&](const ViewedIsland& viewed) { return map_json(viewed, threads); })},
      {"battles", std::move(battles)}};
  constexpr std::string_view kPlace = "%DATA%";
  return std::string(kViewerPage)
      .replace(kViewerPage.find(kPlace), kPlace.size(), to_base64(deflated(json_line(show), 9)));
}

}  // namespace skerry
