// A recorded battle, which can be asked about any moment.

/**
 * How many of a sorted list are at or before a sample.
 * @param {number[]} samples
 * @param {number} sample
 */
function countUpTo(samples, sample) {
  let low = 0;
  for (let high = samples.length; low < high;) {
    const middle = (low + high) >> 1;
    if (samples[middle] <= sample) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @template T */
class Series {
  /** @param {Packed} packed */
  constructor(packed = []) {
    let sample = 0;
    this.samples = packed.filter((_, i) => i % 2 === 0).map(gap => (sample += Number(gap)));
    this.values = /** @type {(T | null)[]} */ (packed.filter((_, i) => i % 2 === 1));
  }

  /** @param {number} sample */
  at(sample) {
    const count = countUpTo(this.samples, sample);
    return count > 0 ? this.values[count - 1] : null;
  }
}

class Unit {
  /**
   * @param {PackedUnit} packed
   * @param {number} id
   */
  constructor({ role, letter, team, group, series }, id) {
    this.id = id;
    this.role = role;
    this.name = `${role} ${id}`;
    this.letter = letter;
    this.team = team;
    this.group = group;
    /** @type {Series<Point>} */
    this.place = new Series(series.place);
    /** @type {Series<number>} */
    this.heading = new Series(series.heading);
    /** @type {Series<{hp: number, full: number, shield: number, mana: number | null}>} */
    this.life = new Series(series.life);
    /** @type {Series<{state: string, target: number, casting: string, cast: number}>} */
    this.mind = new Series(series.mind);
    /** @type {Series<{color: string, ink: string, radius: number, ranged: boolean, opacity: number}>} */
    this.look = new Series(series.look);
    /** @type {Series<[name: string, stacks: number, color: string][]>} */
    this.statuses = new Series(series.statuses);
    /** @type {Series<[range: number, vision: number]>} */
    this.reach = new Series(series.reach);
    /** @type {Series<Point>} */
    this.slot = new Series(series.slot);
    /** @type {Series<Point[]>} */
    this.path = new Series(series.path);
    /** @type {Series<Point[]>} */
    this.forces = new Series(series.forces);
  }

  /**
   * Between two samples too; null unless it is alive.
   * @param {number} sample
   * @returns {Point | null}
   */
  placeAt(sample) {
    const from = this.place.at(sample);
    const to = this.place.at(Math.ceil(sample));
    const t = sample % 1;
    return from && to ? [from[0] + (to[0] - from[0]) * t, from[1] + (to[1] - from[1]) * t] : from;
  }

  /**
   * Where it is, or where it fell.
   * @param {number} sample
   */
  lastPlace(sample) {
    return this.placeAt(sample) || this.place.values[countUpTo(this.place.samples, sample) - 2] || null;
  }
}

class Battle {
  /** @param {PackedBattle} facts */
  constructor(facts) {
    this.facts = facts;
    this.units = facts.units.map((unit, id) => new Unit(unit, id));
    this.eventSamples = facts.events.map(event => event[0]);
    /** @type {Series<string>} */
    this.orders = new Series(facts.series.orders);
    /** @type {Series<[place: Point, velocity: Point, color: string, isBlast: boolean][]>} */
    this.shots = new Series(facts.series.shots);
    /** @type {Series<[center: Point, radius: number, color: string, isAura: boolean, progress: number][]>} */
    this.areas = new Series(facts.series.areas);
    /** @type {Series<string[]>} */
    this.groups = new Series(facts.series.groups);
    /** @type {Series<[owner: string | null, progress: number][]>} */
    this.zones = new Series(facts.series.zones);
  }

  /** @param {number} time */
  sampleAt(time) {
    const { from, step, last, end } = this.facts;
    const sample = Math.round(1000 * (time - from) / step) / 1000;
    return time >= end - 1e-3 ? last : Math.min(Math.max(sample, 0), last);
  }

  /** @param {number} sample */
  timeOf(sample) {
    return Math.min(this.facts.from + sample * this.facts.step, this.facts.end);
  }

  /**
   * The events of the last few seconds.
   * @param {number} sample
   * @param {number} seconds
   */
  recent(sample, seconds) {
    const first = countUpTo(this.eventSamples, sample - seconds / this.facts.step);
    return this.facts.events.slice(first, countUpTo(this.eventSamples, sample));
  }

  /**
   * What the camera follows: a unit, or else the player, or else the middle of those who are awake.
   * @param {number} sample
   * @param {number} id
   * @returns {Point | null}
   */
  focus(sample, id) {
    const chosen = this.units[id] && this.units[id].lastPlace(sample);
    const player = this.units[this.facts.player] && this.units[this.facts.player].placeAt(sample);
    if (chosen || player) return chosen || player;
    const awake = this.units.filter(unit => unit.reach.at(sample));
    const places = awake.map(unit => unit.placeAt(sample) || [0, 0]);
    /** @param {0 | 1} axis */
    const mean = axis => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
    return places.length > 0 ? [mean(0), mean(1)] : null;
  }
}

/** @returns {Promise<Show>} */
function unpackShow() {
  const bytes = Uint8Array.from(atob(byId("data").textContent || ""), letter => letter.charCodeAt(0));
  const stream = /** @type {ReadableStream} */ (/** @type {unknown} */ (new Blob([bytes]).stream()));
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json();
}
