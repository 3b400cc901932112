// The selected unit, and the log of events.

/** The kinds of event that each filter lets through. */
const FILTERS = {
  "Main events": ["death", "trigger", "wake", "cleared", "capture", "command", "arrival"],
  Deaths: ["death"],
  Hits: ["damage", "crit", "miss"],
  Heals: ["heal"],
  Abilities: ["ability", "interrupt", "status"],
};
const MOST_ROWS = 2000;

/**
 * Empty for what is only drawn.
 * @param {Battle} battle
 * @param {Happening} event
 */
function eventText(battle, [, kind, unit, target, name, amount]) {
  const [who, whom] = [unit, target].map(id => (id < 0 ? "" : battle.units[id].name));
  const means = name ? ` with ${name}` : "";
  switch (kind) {
    case "damage": return `${who} hits ${whom} for ${amountText(amount)}${means}`;
    case "heal": return `${who} heals ${whom} by ${amountText(amount)}${means}`;
    case "crit": return `${who} lands a critical hit on ${whom}`;
    case "miss": return `${who} misses ${whom}`;
    case "death": return unit === target ? `${who} dies` : `${whom} kills ${who}`;
    case "arrival": return `${who} arrives`;
    case "ability": return `${who} uses ${name}`;
    case "interrupt": return `${who} is interrupted`;
    case "status": return `${who} gains ${name}`;
    case "trigger": return `The trigger ${name} fires`;
    case "wake": return `${name} wakes`;
    case "cleared": return `${name} is defeated`;
    case "capture": return `${name} is captured`;
    case "command": return `The command is now ${name}`;
    default: return "";
  }
}

/**
 * @param {Battle} battle
 * @param {Unit} unit
 * @param {number} sample
 * @returns {string[][]}
 */
function unitFacts(battle, unit, sample) {
  const [life, mind] = [unit.life.at(sample), unit.mind.at(sample)];
  if (!life || !mind) return [["State", "yet to arrive"]];
  /** @type {Map<string, number>} */
  const taken = new Map();
  for (const [, kind, from, to, , amount] of battle.recent(sample, Infinity)) {
    if (kind !== "damage" || to !== unit.id) continue;
    const { role } = battle.units[from];
    taken.set(role, (taken.get(role) || 0) + amount);
  }
  const sources = [...taken].sort((a, b) => b[1] - a[1]).map(([role, sum]) => `${amountText(sum)} from ${role}`);
  const statuses = (unit.statuses.at(sample) || []).map(([name, stacks]) => (stacks > 1 ? `${name} ×${stacks}` : name));
  return [
    ["Side", unit.group ? `${unit.team}, in ${unit.group}` : unit.team],
    ["Health", `${life.hp} of ${life.full}${life.shield > 0 ? `, and a shield of ${life.shield}` : ""}`],
    ...life.mana === null ? [] : [["Mana", `${life.mana}%`]],
    ["State", `${mind.state} ${mind.casting}`],
    ["Target", mind.target < 0 ? "none" : battle.units[mind.target].name],
    ["Statuses", statuses.join(", ") || "none"],
    ["Damage taken", sources.join(", ") || "none"],
  ];
}

class Panel {
  /** @param {(battle: Battle, event: Happening) => void} jump */
  constructor(jump) {
    this.jump = jump;
    this.shown = "";
    /** @type {number[]} */
    this.rowSamples = [];
    /** @type {Element | undefined} */
    this.current = undefined;
    for (const name of [...Object.keys(FILTERS), "Everything"]) byId("kind").append(make("option", {}, name));
  }

  /**
   * @param {Battle} battle
   * @param {number} selected
   */
  listEvents(battle, selected) {
    const [, kinds] = Object.entries(FILTERS).find(([name]) => name === field("kind").value) || [];
    const wanted = field("search").value.trim().toLowerCase();
    const events = battle.facts.events.filter(event => {
      const text = eventText(battle, event);
      const isOwn = !field("own").checked || (selected >= 0 && (event[2] === selected || event[3] === selected));
      return text && isOwn && (!kinds || kinds.includes(event[1])) && text.toLowerCase().includes(wanted);
    });
    const rows = events.slice(0, MOST_ROWS).map(event => make(
      "button", { onclick: () => this.jump(battle, event) },
      make("time", {}, clockText(battle.timeOf(event[0]))), eventText(battle, event)));
    const rest = events.length > MOST_ROWS ? `${events.length - MOST_ROWS} more; narrow the filter to see them.` : "";
    byId("log").replaceChildren(...rows, events.length > 0 ? rest : "No event matches.");
    this.rowSamples = events.slice(0, MOST_ROWS).map(event => event[0]);
  }

  /**
   * @param {Battle} battle
   * @param {number} selected
   * @param {number} sample
   * @param {boolean} isPlaying
   */
  update(battle, selected, sample, isPlaying) {
    const log = byId("log");
    const row = /** @type {HTMLElement | undefined} */ (log.children[countUpTo(this.rowSamples, sample) - 1]);
    if (row !== this.current) {
      if (this.current) this.current.className = "";
      if (row) row.className = "now";
      if (row && isPlaying && !log.matches(":hover")) log.scrollTop = row.offsetTop - log.clientHeight / 2;
      this.current = row;
    }
    const unit = battle.units[selected];
    const facts = unit ? unitFacts(battle, unit, sample) : [];
    const shown = JSON.stringify([selected, facts]);
    if (shown === this.shown) return;
    this.shown = shown;
    const list = make("dl", {}, ...facts.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
    byId("card").replaceChildren(...unit ? [make("h2", {}, unit.name), list] : [
      "Click a unit to see how it is doing. Drag to look around, and scroll or pinch to zoom. " +
      "Space plays and pauses, and the arrow keys step.",
    ]);
  }
}
