#include "render/frame/effects.hpp"

#include <fmt/format.h>

#include <map>

#include "core/hash.hpp"
#include "render/canvas/text.hpp"
#include "render/frame/abilities.hpp"
#include "render/frame/units.hpp"

namespace skerry {
namespace {

using Kind = Effect::Kind;

constexpr Color kHealing = rgb(0xa8ffb8);

constexpr double lifetime(Kind kind) {
  switch (kind) {
    case Kind::strike: return 0.22;
    case Kind::beam:
    case Kind::dash: return 0.35;
    case Kind::blast:
    case Kind::arrival: return 0.5;
    case Kind::heal:
    case Kind::crit:
    case Kind::miss:
    case Kind::damage: return 0.7;
    case Kind::ability:
    case Kind::interrupt: return 1;
    case Kind::death: return 5;
  }
  return 0;
}

Effect effect_of(const Stage& stage, const Scene& scene, const VisualEvent& event) {
  const Actor& unit = scene.actors[event.unit];
  const Actor& target = scene.actors[event.target];
  Effect effect{event.kind,
                unit.position,
                target.position,
                target.radius,
                color_of(stage, event.ability, unit),
                event.amount,
                event.target};
  switch (event.kind) {
    case Kind::damage: effect.color = target.team == Team::squad ? rgb(0xff9d8c) : kWhite; break;
    case Kind::heal: effect.color = kHealing; break;
    case Kind::beam:
    case Kind::dash: effect.from = event.position; break;
    case Kind::ability:
      // One that is cast shows its name for as long as that takes.
      if (unit.state != State::cast || unit.casting != event.ability) {
        effect.text = stage.abilities[event.ability].name;
      }
      effect.subject = event.unit;
      effect.radius = unit.radius;
      break;
    case Kind::crit: effect.text = "crit"; break;
    case Kind::miss: effect.text = "miss"; break;
    case Kind::interrupt: effect.text = "interrupted"; break;
    case Kind::blast:
      effect.from = effect.at = event.position;
      effect.radius = static_cast<float>(event.amount);
      break;
    case Kind::death:
      effect.at = unit.position;
      effect.radius = unit.radius;
      break;
    case Kind::strike:
    case Kind::arrival: break;
  }
  return effect;
}

// An effect as it stands on the screen now.
struct Staged {
  Point2 from;
  Point2 at;
  float radius;
  Color color;
  float age;  // From 0 to 1.

  float fade() const { return 1 - square(age); }
  float spread() const { return 1 - square(square(1 - age)); }  // Quick at first.
};

Staged staged_in(const Snapshot& snapshot, const Effect& effect) {
  const View& view = snapshot.view;
  return {view.to_screen(effect.from), view.to_screen(effect.at), effect.radius * view.scale,
          effect.color,
          saturate(static_cast<float>((snapshot.time - effect.began) / lifetime(effect.kind)))};
}

// A crescent that sweeps across the victim's near side.
void draw_slash(Canvas& canvas, const Staged& slash) {
  constexpr std::size_t kSteps = 6;
  const Vec2 toward = normalized(slash.at - slash.from);
  const float reach = distance(slash.from, slash.at) - 0.4F * slash.radius;
  const float sweep = std::min(2.8F * slash.radius / std::max(reach, 1.0F), 2.0F);
  std::array<Point2, 2 * kSteps> blade;
  for (std::size_t step = 0; step <= kSteps; ++step) {
    const float t = static_cast<float>(step) / kSteps;
    const Vec2 ray =
        rotated(toward, direction({sweep * (t * mix(0.6F, 1, slash.spread()) - 0.5F)}));
    blade[step] = slash.from + ray * reach;
    blade[(2 * kSteps - step) % blade.size()] =
        slash.from + ray * (reach - 2.4F * slash.radius * t * (1 - t));
  }
  canvas.polygon(blade, slash.radius / 10, {slash.color, slash.fade()});
  canvas.polygon(blade, 0, {lighter(slash.color, 0.85F), slash.fade()});
}

void draw_heal(Canvas& canvas, const Staged& heal) {
  canvas.line(heal.from, heal.at, heal.radius / 4, {heal.color, 0.8F * saturate(1 - 2 * heal.age)});
  canvas.ring(heal.at, heal.radius * mix(1.1F, 1.9F, heal.spread()), heal.radius / 4,
              {heal.color, heal.fade()});
}

void draw_blast(Canvas& canvas, const Staged& blast, float ui) {
  const float radius = blast.radius * mix(0.5F, 1, blast.spread());
  const float flare = square(1 - blast.age);
  canvas.disc(blast.at, radius, {lighter(blast.color, 0.3F), 0.4F * blast.fade()});
  canvas.disc(blast.at, 0.6F * radius * flare, {kWhite, 0.7F * flare});
  canvas.ring(blast.at, radius, 3 * ui, {lighter(blast.color, 0.7F), blast.fade()});
}

void draw_beam(Canvas& canvas, const Staged& beam, float ui) {
  canvas.line(beam.from, beam.at, 6 * ui, {beam.color, 0.5F * beam.fade()});
  canvas.line(beam.from, beam.at, 2 * ui, {lighter(beam.color, 0.8F), beam.fade()});
}

void draw_dash(Canvas& canvas, const Staged& dash) {
  const Vec2 across = rotated(normalized(dash.at - dash.from), {0, 0.8F * dash.radius});
  canvas.polygon(std::array{mix(dash.from, dash.at, dash.age), dash.at + across, dash.at - across},
                 0, {dash.color, 0.55F * dash.fade()});
}

void draw_ripple(Canvas& canvas, const Staged& ripple) {
  canvas.ring(ripple.at, ripple.radius * mix(1, 2.6F, ripple.spread()), ripple.radius / 4,
              {lighter(ripple.color, 0.4F), ripple.fade()});
}

// One figure for the last volley that hit each unit, and one for its healing: more would overlap.
std::vector<Effect> total_amounts(std::span<const Effect> effects) {
  constexpr double kSameVolley = 0.1;  // Seconds.
  std::map<std::pair<UnitId, Kind>, Effect> totals;
  for (const Effect& effect : effects) {
    if (effect.kind != Kind::damage && effect.kind != Kind::heal) continue;
    Effect& total = totals[{effect.subject, effect.kind}];
    const double earlier = effect.began - total.began < kSameVolley ? total.amount : 0;
    total = effect;
    total.amount += earlier;
  }
  std::vector<Effect> result;
  for (const auto& entry : totals) {
    if (entry.second.amount > 0.5) result.push_back(entry.second);
  }
  return result;
}

}  // namespace

void update_effects(std::vector<Effect>& effects, const Stage& stage, const Scene& scene) {
  const double tick_began = stage.seconds_after(scene.tick - 1);
  std::erase_if(effects, [&](const Effect& effect) {
    return effect.began + lifetime(effect.kind) <= tick_began;
  });
  for (const VisualEvent& event : scene.events) {
    Effect& effect = effects.emplace_back(effect_of(stage, scene, event));
    effect.began = stage.seconds_after(scene.tick);
    effect.key = hash_of(scene.tick, event.kind, event.unit, event.target);
  }
}

Box bounds_of(const Effect& effect) {
  Box box{effect.from, effect.from};
  box.add(effect.at);
  return box.grown(6 * effect.radius);
}

void draw_fallen(Canvas& canvas, const Snapshot& snapshot) {
  for (const Effect& effect : snapshot.effects) {
    if (effect.kind != Kind::death) continue;
    Staged body = staged_in(snapshot, effect);
    const float arm = 0.5F * body.radius;
    const Ink ink{darker(body.color, 0.35F), 0.7F * body.fade()};
    for (const float lean : {-arm, arm}) {
      canvas.line(body.at - Vec2{lean, arm}, body.at + Vec2{lean, arm}, 0.6F * arm, ink);
    }
    body.age =
        saturate(body.age * static_cast<float>(lifetime(Kind::death) / lifetime(Kind::arrival)));
    draw_ripple(canvas, body);
  }
}

void draw_effects(Canvas& canvas, const Snapshot& snapshot) {
  for (const Effect& effect : snapshot.effects) {
    const Staged staged = staged_in(snapshot, effect);
    if (staged.age == 1) continue;
    switch (effect.kind) {
      case Kind::strike: draw_slash(canvas, staged); break;
      case Kind::heal: draw_heal(canvas, staged); break;
      case Kind::blast: draw_blast(canvas, staged, snapshot.view.ui_scale()); break;
      case Kind::dash: draw_dash(canvas, staged); break;
      case Kind::arrival: draw_ripple(canvas, staged); break;
      case Kind::beam: draw_beam(canvas, staged, snapshot.view.ui_scale()); break;
      default: break;
    }
  }
}

void draw_amounts(Canvas& canvas, const Snapshot& snapshot) {
  constexpr std::size_t kMostAmounts = 24;
  const std::vector<Effect> amounts = total_amounts(snapshot.effects);
  if (amounts.size() > kMostAmounts) return;
  for (const Effect& effect : amounts) {
    const Staged staged = staged_in(snapshot, effect);
    if (staged.radius < kLegibleRadius) continue;
    const float size = 13 * snapshot.view.ui_scale();
    const Vec2 drift = Vec2{effect.kind == Kind::heal ? -1.0F : 1.0F, -1} * size;
    draw_text(canvas,
              staged.at - Vec2{0, 1.5F * staged.radius + 0.6F * size} + drift * staged.spread(),
              fmt::format("{}{:.0f}", effect.kind == Kind::heal ? "+" : "", effect.amount),
              {size, {staged.color, saturate(3 - 3 * staged.age)}, Align::center, true});
  }
}

void draw_words(Canvas& canvas, const Snapshot& snapshot) {
  constexpr std::size_t kMostWords = 12;
  const View& view = snapshot.view;
  const float size = std::max(12 * view.ui_scale(), 9.0F);
  std::vector<Box> taken;
  // A word goes under its unit, and a line lower for each that is in its way.
  const auto write = [&](Point2 at, float radius, std::string_view word, Ink ink) {
    if (radius < kLegibleRadius || taken.size() == kMostWords) return;
    const std::string text = shortened(word, size, 12 * size);
    const Vec2 half{text_width(text, size) / 2, 0.5F * size};
    for (int line = 0; line < 3; ++line) {
      const Point2 middle =
          at + Vec2{0, 1.2F * radius + size * (1.5F + 1.05F * static_cast<float>(line))};
      const Box box{middle - half, middle + half};
      if (std::ranges::any_of(taken, [&](const Box& other) { return other.overlaps(box); })) {
        continue;
      }
      taken.push_back(box);
      return draw_text(canvas, middle, text, {size, ink, Align::center, true});
    }
  };
  for (const UnitSprite& figure : snapshot.figures) {
    if (!figure.casting.empty()) {
      write(view.to_screen(figure.position), figure.radius * view.scale, figure.casting, {kWhite});
    }
  }
  for (const Effect& effect : snapshot.effects) {
    const Staged staged = staged_in(snapshot, effect);
    if (effect.text.empty() || staged.age == 1) continue;
    write(staged.at, staged.radius, effect.text,
          {lighter(staged.color, 0.7F), saturate(3 - 3 * staged.age)});
  }
}

}  // namespace skerry
