#include "render/frame/abilities.hpp"

#include <set>

namespace skerry {
namespace {

UnitSprite* find_figure(Snapshot& snapshot, UnitId id) {
  const auto found = std::ranges::lower_bound(snapshot.figures, id, {}, &UnitSprite::id);
  return found != snapshot.figures.end() && found->id == id ? &*found : nullptr;
}

void list_areas(Snapshot& snapshot, const Stage& stage, const Scene& scene) {
  using enum AreaSprite::Kind;
  for (const auto& [owner, ability, center, radius] : scene.auras) {
    if (const UnitSprite* figure = find_figure(snapshot, owner)) {
      snapshot.areas.push_back(
          {aura, figure->position, radius, color_of(stage, ability, scene.actors[owner])});
    }
  }
  for (const auto& [owner, ability, center, radius] : scene.areas) {
    snapshot.areas.push_back(
        {lasting, center, radius, color_of(stage, ability, scene.actors[owner])});
  }
  for (const UnitSprite& figure : snapshot.figures) {
    const Actor& actor = scene.actors[figure.id];
    const UnitSprite* target =
        actor.cast_radius > 0 ? find_figure(snapshot, actor.cast_target) : nullptr;
    if (target == nullptr) continue;
    snapshot.areas.push_back({cast, target->position, actor.cast_radius,
                              color_of(stage, actor.casting, actor), actor.cast});
  }
}

// Only what is in the picture. The squad's own panel has its letters.
void list_key(Snapshot& snapshot, const Stage& stage, const Scene& scene) {
  const Box seen = snapshot.view.world_box();
  const auto is_seen = [&](UnitId id) {
    const UnitSprite* figure = find_figure(snapshot, id);
    return figure != nullptr && !figure->asleep && seen.clamp(figure->position) == figure->position;
  };
  std::map<RoleId, Color> roles;
  for (const UnitSprite& figure : snapshot.figures) {
    if (figure.team == Team::enemy && !figure.letter.empty() && is_seen(figure.id)) {
      roles.emplace(scene.actors[figure.id].role, figure.color);
    }
  }
  for (const auto& [role, color] : roles) {
    snapshot.key.push_back({stage.roles[role], color, stage.role_looks[role].letter});
  }
  std::set<StatusId> statuses;
  for (const StatusMark& mark : scene.statuses) {
    if (mark.stacks > 0 && is_seen(mark.unit)) statuses.insert(mark.status);
  }
  for (const StatusId id : statuses) {
    snapshot.key.push_back(
        {stage.statuses[id].name, stage.statuses[id].color.value_or(kPlainStatus)});
  }
}

}  // namespace

Color color_of(const Stage& stage, AbilityId ability, const Actor& owner) {
  return stage.abilities[ability].color.value_or(owner.color);
}

void read_abilities(Snapshot& snapshot, const Stage& stage, const Scene& scene) {
  for (const StatusMark& mark : scene.statuses) {
    UnitSprite* figure = mark.stacks > 0 ? find_figure(snapshot, mark.unit) : nullptr;
    if (figure == nullptr) continue;
    figure->statuses.push_back(
        {stage.statuses[mark.status].color.value_or(kPlainStatus), mark.stacks});
  }
  list_areas(snapshot, stage, scene);
  list_key(snapshot, stage, scene);
}

void draw_areas(Canvas& canvas, const Snapshot& snapshot) {
  const View& view = snapshot.view;
  const float line = std::max(2 * view.ui_scale(), 1.2F);
  for (const AreaSprite& area : snapshot.areas) {
    const Point2 at = view.to_screen(area.center);
    const float radius = area.radius * view.scale;
    const Color rim = lighter(area.color, 0.35F);
    switch (area.kind) {
      case AreaSprite::Kind::aura: canvas.dotted_ring(at, radius, line, {rim, 0.8F}); break;
      case AreaSprite::Kind::lasting:
        canvas.disc(at, radius, {area.color, 0.4F});
        canvas.ring(at, radius, line, {rim});
        break;
      case AreaSprite::Kind::cast:  // It fills up as the release nears.
        canvas.disc(at, radius, {area.color, 0.12F});
        canvas.disc(at, radius * area.progress, {area.color, 0.22F});
        canvas.ring(at, radius, line, {rim, 0.9F});
        break;
    }
  }
}

}  // namespace skerry
