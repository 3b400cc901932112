// One battle's picture, and what the pointer does in it.

class Pane {
  /**
   * @param {Viewer} viewer
   * @param {PackedBattle} facts
   */
  constructor(viewer, facts) {
    this.viewer = viewer;
    this.battle = new Battle(facts);
    const { side, layers } = viewer.show.maps[facts.map];
    /** @type {Point} */
    this.center = [side / 2, side / 2];
    this.images = layers.map(({ jpeg }) => make("img", { src: `data:image/jpeg;base64,${jpeg}` }));
    this.hud = make("div", { className: "hud" });
    this.banner = make("div", { className: "banner" });
    this.pen = new Pen(make("canvas"));
    byId("panes").append(make("div", { className: "pane" }, this.pen.canvas, this.hud, this.banner));
    this.listen(this.pen.canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  listen(canvas) {
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    let travel = 0;
    canvas.onpointerdown = event => {
      travel = fingers.size > 0 ? Infinity : 0;
      fingers.set(event.pointerId, [event.offsetX, event.offsetY]);
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = ({ pointerId, offsetX: x, offsetY: y }) => {
      const last = fingers.get(pointerId);
      if (!last) return;
      const [, other] = [...fingers].find(([id]) => id !== pointerId) || [];
      fingers.set(pointerId, [x, y]);
      travel += Math.hypot(x - last[0], y - last[1]);
      if (other) {
        this.viewer.zoom((Math.hypot(x - other[0], y - other[1]) + 1) / (Math.hypot(last[0] - other[0], last[1] - other[1]) + 1));
      } else if (travel > 6) {
        this.viewer.pan((last[0] - x) / this.pen.scale, (last[1] - y) / this.pen.scale);
      }
    };
    canvas.onpointerup = event => {
      if (fingers.delete(event.pointerId) && travel <= 6) this.viewer.select(this, this.unitAt(event.offsetX, event.offsetY));
    };
    canvas.onpointercancel = event => fingers.delete(event.pointerId);
    canvas.addEventListener("wheel", event => {
      event.preventDefault();
      this.viewer.zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15);
    }, { passive: false });
  }

  /**
   * The nearest to a pixel, within a fingertip; or -1.
   * @param {number} x
   * @param {number} y
   */
  unitAt(x, y) {
    const sample = this.battle.sampleAt(this.viewer.time);
    let [nearest, least] = [-1, Infinity];
    for (const unit of this.battle.units) {
      const [place, look] = [unit.placeAt(sample), unit.look.at(sample)];
      if (!place || !look) continue;
      const [across, down] = this.pen.pixelOf(place);
      const gap = Math.hypot(across - x, down - y);
      if (gap < Math.min(least, look.radius * this.pen.scale + 16)) [nearest, least] = [unit.id, gap];
    }
    return nearest;
  }

  draw() {
    const { viewer, battle, pen } = this;
    const { label, note, last, ending } = battle.facts;
    const sample = battle.sampleAt(viewer.time);
    const selected = viewer.pane === this ? viewer.unit : -1;
    if (field("follow").checked) {
      // The mean of the last second is steady, and depends on the moment alone.
      const places = [0, 1, 2, 3, 4, 5, 6, 7].map(i => battle.focus(Math.max(sample - i / 8 / battle.facts.step, 0), selected));
      const known = places.filter(/** @returns {place is Point} */ place => place !== null);
      if (known.length > 0) this.center = known.reduce(([x, y], [u, v]) => [x + u / known.length, y + v / known.length], [0, 0]);
    }
    pen.begin(this.center, viewer.span);
    drawMoment({ pen, show: viewer.show, battle, sample }, this.images, selected);
    setText(this.hud, [label, note, battle.orders.at(sample)].filter(Boolean).join("\n"));
    setText(this.banner, sample === last ? ending : "");
  }
}
