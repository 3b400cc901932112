// The clock, the controls and the address, which all the panes share.

class Viewer {
  /** @param {Show} show */
  constructor(show) {
    this.show = show;
    this.panes = show.battles.map(facts => new Pane(this, facts));
    this.pane = this.panes[0];
    this.unit = -1;
    this.from = show.battles[0].from;
    this.end = Math.max(...show.battles.map(battle => battle.end));
    this.time = Math.min(Math.max(show.start, this.from), this.end);
    this.span = show.follows ? Math.min(0.3 * show.steps, show.maps[0].side) : show.maps[0].side;
    this.isPlaying = false;
    this.isStale = true;
    this.lastFrame = 0;
    this.lastSaved = 0;
    this.isSaved = true;
    this.panel = new Panel((battle, event) => this.jump(battle, event));
  }

  async start() {
    document.title = this.show.title;
    byId("panes").style.setProperty("--columns", String(this.panes.length === 4 ? 2 : this.panes.length));
    this.addControls();
    this.addOverlays();
    this.addMarks();
    this.readAddress();
    window.onhashchange = () => this.readAddress();
    window.onresize = () => this.change();
    document.onkeydown = event => this.press(event);
    await Promise.all(this.panes.flatMap(pane => pane.images.map(image => image.decode())));
    requestAnimationFrame(now => this.frame(now));
  }

  addControls() {
    const speeds = [...new Set([0.1, 0.25, 0.5, 1, 2, 4, 8, 16, this.show.speed])].sort((a, b) => a - b);
    byId("speed").append(...speeds.map(speed =>
      make("option", { value: String(speed), selected: speed === this.show.speed }, `${speed}×`)));
    Object.assign(field("scrubber"), { min: this.from, max: this.end, oninput: () => this.seek(field("scrubber").valueAsNumber) });
    Object.assign(field("follow"), { checked: this.show.follows, onchange: () => this.change() });
    byId("play").onclick = () => this.play(!this.isPlaying);
    byId("back").onclick = () => this.step(-1);
    byId("forward").onclick = () => this.step(1);
    byId("zoom-in").onclick = () => this.zoom(1.4);
    byId("zoom-out").onclick = () => this.zoom(1 / 1.4);
    byId("filters").oninput = () => this.select(this.pane, this.unit);
  }

  addOverlays() {
    const { overlays, states, forces } = this.show;
    const showKey = () => {
      const colors = [...overlays.states ? Object.entries(states) : [], ...overlays.vectors ? Object.entries(forces) : []];
      byId("key").replaceChildren(...colors.map(([name, color]) => {
        const entry = make("span", {}, name.replace("_", " "));
        entry.style.color = color;
        return entry;
      }));
    };
    for (const name of Object.keys(overlays)) {
      const box = make("input", { type: "checkbox", name, checked: overlays[name] });
      box.onchange = () => {
        overlays[name] = box.checked;
        showKey();
        this.change();
      };
      byId("overlays").append(make("label", {}, box, name));
    }
    showKey();
  }

  addMarks() {
    for (const { battle } of this.panes) {
      for (const event of battle.facts.events.filter(([, kind]) => kind === "death" || kind === "trigger")) {
        const className = event[1] === "death" ? battle.units[event[2]].team : "trigger";
        const mark = make("button", { className, title: eventText(battle, event), tabIndex: -1, onclick: () => this.jump(battle, event) });
        mark.style.left = `${100 * (battle.timeOf(event[0]) - this.from) / (this.end - this.from)}%`;
        byId("marks").append(mark);
      }
    }
  }

  readAddress() {
    const values = new URLSearchParams(location.hash.slice(1));
    /** @type {(key: string, otherwise: number) => number} */
    const number = (key, otherwise) => (values.get(key) && isFinite(Number(values.get(key))) ? Number(values.get(key)) : otherwise);
    this.select(this.panes[number("pane", 0)] || this.panes[0], number("unit", -1));
    this.seek(number("t", this.time));
    this.isSaved = true;
  }

  // A page inside another has no address of its own.
  writeAddress() {
    const unit = this.unit >= 0 ? `&unit=${this.unit}` : "";
    const pane = this.pane === this.panes[0] ? "" : `&pane=${this.panes.indexOf(this.pane)}`;
    if (window.top === window) history.replaceState(null, "", `#t=${Number(this.time.toFixed(4))}${unit}${pane}`);
  }

  change() {
    this.isStale = true;
    this.isSaved = false;
  }

  /** @param {number} time */
  seek(time) {
    this.time = Math.min(Math.max(time, this.from), this.end);
    this.change();
  }

  /** @param {boolean} isPlaying */
  play(isPlaying) {
    this.isPlaying = isPlaying;
    this.seek(isPlaying && this.time === this.end ? this.from : this.time);
  }

  /** @param {number} samples */
  step(samples) {
    const { step } = this.pane.battle.facts;
    this.play(false);
    this.seek(this.from + (Math.round((this.time - this.from) / step) + samples) * step);
  }

  /**
   * @param {Pane} pane
   * @param {number} unit
   */
  select(pane, unit) {
    [this.pane, this.unit] = [pane, pane.battle.units[unit] ? unit : -1];
    this.panel.listEvents(pane.battle, this.unit);
    this.change();
  }

  /**
   * @param {Battle} battle
   * @param {Happening} event
   */
  jump(battle, [sample, kind, unit, target]) {
    this.play(false);
    this.seek(battle.timeOf(sample));
    if (unit < 0 || field("own").checked) return;
    this.select(this.panes.find(pane => pane.battle === battle) || this.pane, kind === "damage" || kind === "heal" ? target : unit);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.span = Math.min(Math.max(this.span / factor, 0.04 * this.show.steps), 1.5 * this.show.maps[0].side);
    this.change();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    field("follow").checked = false;
    for (const pane of this.panes) pane.center = [pane.center[0] + across, pane.center[1] + down];
    this.change();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.play(!this.isPlaying),
      ArrowLeft: () => (event.shiftKey ? this.seek(this.time - 5) : this.step(-1)),
      ArrowRight: () => (event.shiftKey ? this.seek(this.time + 5) : this.step(1)),
      ArrowUp: () => (speed.selectedIndex = Math.min(speed.selectedIndex + 1, speed.length - 1)),
      ArrowDown: () => (speed.selectedIndex = Math.max(speed.selectedIndex - 1, 0)),
      Home: () => this.seek(this.from),
      End: () => this.seek(this.end),
      Escape: () => this.select(this.pane, -1),
      "+": () => this.zoom(1.4),
      "=": () => this.zoom(1.4),
      "-": () => this.zoom(1 / 1.4),
      f: () => byId("follow").click(),
    };
    const isTaken = event.target === byId("search") || event.target === byId("kind") || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || !actions[event.key]) return;
    event.preventDefault();
    if (event.key === " " && event.target instanceof HTMLElement) event.target.blur(); // Or it is a click too.
    actions[event.key]();
  }

  /** @param {number} now In milliseconds. */
  frame(now) {
    if (this.isPlaying) this.seek(this.time + Math.min(now - this.lastFrame, 100) / 1000 * Number(field("speed").value));
    this.isPlaying = this.isPlaying && this.time < this.end;
    this.lastFrame = now;
    if (this.isStale) {
      const { battle } = this.pane;
      for (const pane of this.panes) pane.draw();
      this.panel.update(battle, this.unit, battle.sampleAt(this.time), this.isPlaying);
      field("scrubber").valueAsNumber = this.time;
      setText(byId("clock"), `${clockText(this.time)} / ${clockText(this.end)}`);
      setText(byId("play"), this.isPlaying ? "Pause" : "Play");
      this.isStale = false;
    }
    // Browsers limit how often the address may change.
    if (!this.isSaved && now - this.lastSaved > 350) {
      [this.isSaved, this.lastSaved] = [true, now];
      this.writeAddress();
    }
    requestAnimationFrame(next => this.frame(next));
  }
}

async function main() {
  try {
    await new Viewer(await unpackShow()).start();
  } catch (error) {
    setText(byId("panes"), `This browser cannot play the battle: ${error}`);
    throw error;
  }
}
