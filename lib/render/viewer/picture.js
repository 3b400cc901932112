// One moment of a battle, with the shapes and colours of the video.

/** @typedef {{pen: Pen, show: Show, battle: Battle, sample: number}} Moment */

const EFFECT_SECONDS = 0.7;

/**
 * @param {Moment} moment
 * @param {HTMLImageElement[]} images
 */
function drawGround({ pen, show, battle, sample }, images) {
  show.maps[battle.facts.map].layers.forEach(({ corner, size }, i) => {
    pen.context.drawImage(images[i], ...pen.pixelOf(corner), size[0] * pen.scale, size[1] * pen.scale);
  });
  (battle.groups.at(sample) || []).forEach((status, id) => {
    const { color, home, camp, route } = battle.facts.groups[id];
    if (status === "awake" && route.length > 0) pen.lines([[...route, route[0]]]).stroke(color, 2.5, 0.8, [0, 6]);
    if (status === "to_come" || camp === 0) return;
    pen.circle(home, camp).stroke(status === "defeated" ? "#d8d8d8" : color, 2.5, 0.7, [0, 7]);
  });
  (battle.zones.at(sample) || []).forEach(([owner, progress], id) => {
    const { name, center, radius, outline } = battle.facts.zones[id];
    const color = owner === "squad" ? "#a5e4ff" : owner ? show.teams[owner] : "#ffdf6b";
    pen.lines(outline).trace(color);
    pen.text(center, name, { color, down: -radius * pen.scale - 12 });
    if (progress > 0) pen.circle(center, radius / 2, progress / 100).stroke("#fff", 4);
  });
  for (const [center, radius, color, isAura, progress] of battle.areas.at(sample) || []) {
    if (!isAura) pen.circle(center, radius * progress / 100).fill(color, 0.35);
    pen.circle(center, radius).stroke(color, 2, 0.9, isAura ? [0, 6] : []);
  }
}

/**
 * @param {Moment} moment
 * @param {Unit} unit
 */
function drawBody({ pen, battle, sample }, unit) {
  const [place, look, life, mind] = [unit.placeAt(sample), unit.look.at(sample), unit.life.at(sample), unit.mind.at(sample)];
  if (!place || !look || !life || !mind) return;
  const radius = Math.max(look.radius, 2.5 / pen.scale);
  const heading = (unit.heading.at(sample) || 0) * Math.PI / 32;
  /** @param {number[][]} corners Each is an angle and a distance in radii. */
  const outline = corners => pen.lines([[...corners, corners[0]].map(([turn, far]) => along(place, heading + turn, far * radius))]);
  /** @param {Pen} shape */
  const paint = shape => shape.stroke("#10151c", 2, look.opacity).fill(look.color, look.opacity);
  if (life.shield > 0) pen.circle(place, 1.8 * radius).fill("#8fe3ff", 0.35).stroke("#d6f6ff", 1.5);
  if (mind.cast > 0) pen.circle(place, 1.55 * radius, mind.cast / 100).stroke("#fff", 2.5);
  if (unit.team === "squad") {
    paint(outline([[0, 1.4], [0.9, 0.8], [-0.9, 0.8]]));
    paint(pen.circle(place, 0.85 * radius));
  } else {
    const wing = look.ranged ? 1.8 : 2.3;
    paint(outline([[0, 1.25], [wing, 1.1], [Math.PI, look.ranged ? 0.9 : 0.45], [-wing, 1.1]]).stroke("#ffe9dc", 4, 0.8 * look.opacity));
  }
  if (unit.id === battle.facts.player) pen.circle(place, 0.45 * radius).stroke("#1f5fc4", 2);
}

/**
 * Its bar, letter and statuses, which go over all bodies.
 * @param {Moment} moment
 * @param {Unit} unit
 */
function drawBadges({ pen, show, sample }, unit) {
  const [place, look, life, mind] = [unit.placeAt(sample), unit.look.at(sample), unit.life.at(sample), unit.mind.at(sample)];
  if (!place || !look || !life || !mind || look.radius * pen.scale < 3.5) return;
  const [x, y] = place;
  const { radius, opacity } = look;
  if (unit.team === "squad" || life.hp < life.full) {
    /** @param {number} share */
    const bar = share => pen.lines([[[x - radius, y - 1.7 * radius], [x + (2 * share - 1) * radius, y - 1.7 * radius]]]);
    bar(1).stroke("#1c2026", 5);
    bar(life.hp / life.full).stroke(show.teams[unit.team], 3);
  }
  pen.text(place, unit.letter, { color: look.ink, size: Math.max(1.1 * radius * pen.scale, 8), opacity, halo: false });
  (unit.statuses.at(sample) || []).forEach(([, , color], i, all) => {
    pen.circle([x + 0.8 * radius * (i - (all.length - 1) / 2), y + 1.5 * radius], 0.33 * radius).stroke("#1c2026", 2).fill(color);
  });
  pen.text(place, mind.casting, { down: 2 * radius * pen.scale + 8 });
}

/**
 * @param {Moment} moment
 * @param {Happening} event
 */
function drawEffect({ pen, show, battle, sample }, [when, kind, unit, target, name, amount, color, x, y]) {
  const [from, to] = [unit, target].map(id => battle.units[id] && battle.units[id].lastPlace(sample));
  if (!from || !to) return;
  const age = (sample - when) * battle.facts.step / EFFECT_SECONDS;
  const [opacity, brief] = [Math.max(1 - age * age, 0), Math.max(1 - 3 * age, 0)];
  const down = -20 - 16 * age;
  if (kind === "blast") pen.circle([x, y], amount * show.steps).fill(color, 0.35 * opacity).stroke(color, 2, opacity);
  if (kind === "strike" || kind === "heal") pen.lines([[from, to]]).stroke(kind === "heal" ? "#a8ffb8" : "#fff", 2, brief);
  if (kind === "beam" || kind === "dash") pen.lines([[[x, y], to]]).stroke(color, 3, brief);
  if (pen.scale * show.steps < 700) return; // Words would bury units so small.
  const mind = battle.units[unit].mind.at(sample);
  const isOnBadge = mind && mind.casting === name;
  if (kind === "ability" && !isOnBadge) pen.text(from, name, { down: 26, opacity });
  if (kind === "miss" || kind === "crit") pen.text(to, kind, { down: 26, opacity });
  if (kind === "heal" && amount > 0.5) pen.text(to, `+${amount.toFixed(0)}`, { color: "#a8ffb8", down, opacity });
  if (kind === "damage" && amount > 0.5) {
    pen.text(to, amount.toFixed(0), { color: battle.units[target].team === "squad" ? "#ff9d8c" : "#fff", down, opacity });
  }
}

/**
 * What each overlay draws of a unit that is awake.
 * @type {Record<string, (moment: Moment, unit: Unit, place: Point, color: string) => void>}
 */
const OVERLAYS = {
  trails({ pen, battle, sample }, unit, place, color) {
    const past = Array.from({ length: 20 }, (_, i) => unit.placeAt(sample - (i + 1) * 0.2 / battle.facts.step));
    pen.lines([[place, ...past.filter(/** @returns {step is Point} */ step => step !== null)]]).stroke(color, 2.5, 0.7);
  },
  ranges({ pen, sample }, unit, place, color) {
    const [range, vision] = unit.reach.at(sample) || [0, 0];
    pen.circle(place, range).stroke(color, 1.5).circle(place, vision).stroke(color, 2, 0.8, [0, 7]);
  },
  paths({ pen, sample }, unit, place, color) {
    pen.lines([[place, ...unit.path.at(sample) || []]]).trace(color);
  },
  slots({ pen, sample }, unit, place, color) {
    const slot = unit.slot.at(sample);
    if (slot) pen.lines([[place, slot], [1, 3, 5, 7, 9].map(i => along(slot, i * Math.PI / 4, 7 / pen.scale))]).trace(color);
  },
  targets({ pen, battle, sample }, unit, place, color) {
    const mind = unit.mind.at(sample);
    const target = mind && mind.target >= 0 && mind.target !== unit.id && battle.units[mind.target].placeAt(sample);
    if (target) pen.arrow(place, target, color);
  },
  states({ pen, show, sample }, unit, place) {
    const [mind, look] = [unit.mind.at(sample), unit.look.at(sample)];
    if (mind && look) pen.circle(place, 1.4 * look.radius).trace(show.states[mind.state]);
  },
  vectors({ pen, show, sample }, unit, [x, y]) {
    const colors = Object.values(show.forces);
    const stretch = 0.015 * show.steps / 10; // Forces come in tenths.
    (unit.forces.at(sample) || []).forEach(([across, down], i) => {
      if (across || down) pen.arrow([x, y], [x + across * stretch, y + down * stretch], colors[i]);
    });
  },
};

/** @param {Moment} moment */
function drawOverlays(moment) {
  const { pen, show, battle, sample } = moment;
  if (show.overlays.cells) pen.lines(show.maps[battle.facts.map].edges).stroke("#10151c", 1, 0.3);
  (show.overlays.ranges && battle.groups.at(sample) || []).forEach((status, id) => {
    const { color, home, wakes, leash } = battle.facts.groups[id];
    if (status === "asleep") pen.circle(home, wakes).trace("#ffb347");
    if (status === "awake") pen.circle(home, leash).trace(color);
  });
  for (const unit of battle.units) {
    const [place, look] = [unit.placeAt(sample), unit.look.at(sample)];
    if (!place || !look || !unit.reach.at(sample)) continue;
    for (const [name, draw] of Object.entries(OVERLAYS)) {
      if (show.overlays[name]) draw(moment, unit, place, look.color);
    }
  }
}

/**
 * @param {Moment} moment
 * @param {HTMLImageElement[]} images
 * @param {number} selected
 */
function drawMoment(moment, images, selected) {
  const { pen, battle, sample } = moment;
  drawGround(moment, images);
  for (const [, kind, id, , , , color] of battle.recent(sample, 5)) {
    const place = kind === "death" && battle.units[id].lastPlace(sample);
    if (place) pen.text(place, "×", { color, size: 16, opacity: 0.7 });
  }
  for (const unit of [...battle.units].reverse()) drawBody(moment, unit);
  for (const [[x, y], [across, down], color, isBlast] of battle.shots.at(Math.ceil(sample)) || []) {
    /** @type {(samples: number) => Point} */
    const before = samples => [x - across * samples, y - down * samples];
    const lag = Math.ceil(sample) - sample;
    pen.lines([[before(lag + (isBlast ? 0.01 : 0.4)), before(lag)]])
      .stroke(color, isBlast ? 9 : 3.5).stroke("#fff", isBlast ? 4 : 1.5, 0.8);
  }
  for (const unit of battle.units) drawBadges(moment, unit);
  for (const event of battle.recent(sample, EFFECT_SECONDS)) drawEffect(moment, event);
  drawOverlays(moment);
  const unit = battle.units[selected];
  const [place, look] = unit ? [unit.lastPlace(sample), unit.look.at(sample)] : [];
  if (place && look) pen.circle(place, 1.6 * look.radius + 5 / pen.scale).trace("#ffdf6b");
}
