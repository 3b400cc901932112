// Shapes at places in the battle, with widths in pixels.

class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {Point} */
    this.center = [0, 0];
    this.scale = 1;
    this.width = 0;
    this.height = 0;
  }

  /**
   * Clears the picture.
   * @param {Point} center
   * @param {number} span Along its shorter side.
   */
  begin(center, span) {
    const { canvas, context } = this;
    const density = Math.min(devicePixelRatio, 2);
    [this.width, this.height, this.center] = [canvas.clientWidth, canvas.clientHeight, center];
    this.scale = Math.min(this.width, this.height) / span;
    const [across, down] = [this.width, this.height].map(side => Math.round(side * density));
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    context.setTransform(density, 0, 0, density, 0, 0);
    Object.assign(context, { globalAlpha: 1, fillStyle: "#1d4270", lineCap: "round", lineJoin: "round" });
    context.fillRect(0, 0, this.width, this.height);
  }

  /**
   * @param {Point} place
   * @returns {Point}
   */
  pixelOf([x, y]) {
    return [(x - this.center[0]) * this.scale + this.width / 2, (y - this.center[1]) * this.scale + this.height / 2];
  }

  /**
   * Starts a shape, which `fill` and `stroke` then draw.
   * @param {Point} center
   * @param {number} radius
   * @param {number} share Of a turn, clockwise from the top.
   */
  circle(center, radius, share = 1) {
    this.context.beginPath();
    this.context.arc(...this.pixelOf(center), radius * this.scale, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
    return this;
  }

  /** @param {Point[][]} lines */
  lines(lines) {
    this.context.beginPath();
    for (const line of lines) {
      line.forEach((place, i) => this.context[i > 0 ? "lineTo" : "moveTo"](...this.pixelOf(place)));
    }
    return this;
  }

  /**
   * @param {string} color
   * @param {number} opacity
   */
  fill(color, opacity = 1) {
    Object.assign(this.context, { fillStyle: color, globalAlpha: opacity }).fill();
    return this;
  }

  /**
   * @param {string} color
   * @param {number} width
   * @param {number} opacity
   * @param {number[]} dashes
   */
  stroke(color, width, opacity = 1, dashes = []) {
    this.context.setLineDash(dashes);
    Object.assign(this.context, { strokeStyle: color, lineWidth: width, globalAlpha: opacity }).stroke();
    return this;
  }

  /**
   * Over a dark edge, so that it shows on any ground.
   * @param {string} color
   */
  trace(color) {
    return this.stroke("#10151c", 3.2, 0.45).stroke(color, 1.6);
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {string} color
   */
  arrow(from, to, color) {
    const angle = Math.atan2(from[1] - to[1], from[0] - to[0]);
    /** @param {number} turn */
    const barb = turn => along(to, angle + turn, 6 / this.scale);
    this.lines([[from, to], [barb(0.5), to, barb(-0.5)]]).trace(color);
  }

  /**
   * @param {Point} place
   * @param {string} text
   * @param {{color?: string, size?: number, down?: number, opacity?: number, halo?: boolean}} style
   */
  text(place, text, { color = "#fff", size = 12, down = 0, opacity = 1, halo = true } = {}) {
    const [x, y] = this.pixelOf(place);
    const context = Object.assign(this.context, {
      font: `bold ${Math.round(size)}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle",
      fillStyle: color, strokeStyle: "#10151c", lineWidth: 3, globalAlpha: opacity,
    });
    context.setLineDash([]);
    if (halo) context.strokeText(text, x, y + down);
    context.fillText(text, x, y + down);
  }
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @returns {Point}
 */
function along([x, y], angle, length) {
  return [x + Math.cos(angle) * length, y + Math.sin(angle) * length];
}
