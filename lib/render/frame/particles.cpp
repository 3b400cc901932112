#include "render/frame/particles.hpp"

#include "core/random.hpp"

namespace skerry {
namespace {

// Lengths are in the effect's radii: a body's, or a blast's.
struct Spray {
  int count = 0;
  float seconds = 0;  // No longer than the effect lasts.
  float reach = 0;
  float size = 0;
  float push = 0;    // Away from the attacker; at 0 they fly all round.
  float rise = 0;    // Up the screen.
  float streak = 0;  // The share of its flight that a particle smears over.
};

Spray spray_of(const Effect& effect) {
  switch (effect.kind) {
    case Effect::Kind::damage:
      return {effect.amount > 0 ? 6 : 0, 0.35F, 1.6F, 0.13F, 1.1F, 0, 0.3F};
    case Effect::Kind::heal: return {6, 0.7F, 1.3F, 0.17F, 0, 2.2F, 0};
    case Effect::Kind::blast: return {22, 0.5F, 1.15F, 0.028F, 0, 0, 0.14F};
    case Effect::Kind::death: return {14, 0.7F, 3.6F, 0.26F, 0, 0, 0.05F};
    default: return {};
  }
}

Color particle_color(const Effect& effect) {
  if (effect.kind == Effect::Kind::damage) return rgb(0xffc94d);
  return effect.kind == Effect::Kind::blast ? lighter(effect.color, 0.5F) : effect.color;
}

void draw_spray(Canvas& canvas, const Snapshot& snapshot, const Effect& effect) {
  constexpr float kSmallestSource = 2;  // In pixels. Smaller particles would only be noise.
  const View& view = snapshot.view;
  const Spray spray = spray_of(effect);
  const auto elapsed = static_cast<float>(snapshot.time - effect.began);
  const float radius = effect.radius * view.scale;
  if (elapsed < 0 || elapsed >= spray.seconds || radius < kSmallestSource) return;

  const Point2 source = view.to_screen(effect.at);
  const Vec2 push = normalized(effect.at - effect.from) * spray.push;
  const float size = std::min(spray.size * radius, 4 * view.ui_scale());
  Random random(effect.key, "particles");
  for (int particle = 0; particle < spray.count; ++particle) {
    const Vec2 scatter = random.in_disc();
    const float age = elapsed / (spray.seconds * random.between(0.6F, 1));
    const Color color = lighter(particle_color(effect), random.between(0, 0.5F));
    if (age >= 1) continue;
    const Vec2 flight =
        (push + scatter * 0.5F + normalized(scatter) * 0.5F) * (spray.reach * radius);
    const float flown = 1 - square(1 - age);  // As under drag.
    const Point2 head = source + flight * flown - Vec2{0, spray.rise * radius * age};
    const Point2 tail = head - flight * std::min(flown, spray.streak * (1 - age));
    const float width = 2 * size * (1 - 0.6F * age);
    const float opacity = saturate(3 - 3 * age);
    canvas.line(tail, head, 1.5F * width, {darker(color, 0.6F), 0.45F * opacity});
    canvas.line(tail, head, width, {color, opacity});
  }
}

}  // namespace

void draw_particles(Canvas& canvas, const Snapshot& snapshot) {
  for (const Effect& effect : snapshot.effects) draw_spray(canvas, snapshot, effect);
}

}  // namespace skerry
