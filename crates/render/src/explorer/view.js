// The graph on its canvas. While it is being moved, a stored image is shifted, and it is drawn anew on a pause.
/* global arcsFrom, element, moveName, puzzle, verdictOn */
/* exported View */

class View {
  /** @param {(vertex: number) => void} onPick */
  constructor(onPick) {
    this.canvas = element("graph", HTMLCanvasElement);
    this.image = document.createElement("canvas");
    /** A point of the layout is shown at `scale * point + [x, y]`. */
    this.camera = { scale: 1, x: 0, y: 0 };
    this.imageCamera = { ...this.camera };
    this.chosen = 0;
    this.highlight = puzzle.highlights[0];
    this.timer = 0;
    this.frame = 0;
    /** About how far apart vertices are, and how far they would have to be for their names to fit. */
    this.spacing = Math.sqrt((puzzle.size[0] * puzzle.size[1]) / Math.max(puzzle.names.length, 1));
    this.roomForName = 8 * puzzle.names.reduce((most, name) => Math.max(most, Math.min(name.length, 24)), 0) + 30;
    this.listen(onPick);
    new ResizeObserver(() => this.fit()).observe(this.canvas);
  }

  /** @param {(vertex: number) => void} onPick */
  listen(onPick) {
    /** @type {Map<number, [number, number]>} */
    const pointers = new Map();
    let travelled = 0;
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      travelled = pointers.size > 1 ? Infinity : 0;
    };
    this.canvas.onpointermove = ({ pointerId, offsetX: x, offsetY: y }) => {
      const before = pointers.get(pointerId);
      if (!before) return;
      const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
      if (other) {
        const gapBefore = Math.max(Math.hypot(before[0] - other[0], before[1] - other[1]), 1);
        this.zoom(Math.hypot(x - other[0], y - other[1]) / gapBefore, other[0], other[1]);
      } else {
        this.pan(x - before[0], y - before[1]);
      }
      travelled += Math.hypot(x - before[0], y - before[1]);
      pointers.set(pointerId, [x, y]);
    };
    this.canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
    this.canvas.onpointerup = (event) => {
      const vertex = pointers.delete(event.pointerId) && travelled < 5 ? this.nearest(event.offsetX, event.offsetY) : -1;
      if (vertex >= 0) onPick(vertex);
    };
    this.canvas.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 500)), event.offsetX, event.offsetY);
    };
    this.canvas.onkeydown = (event) => {
      const step = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] }[event.key];
      if (!step) return;
      event.preventDefault();
      this.pan(step[0], step[1]);
    };
  }

  /** @param {number} vertex @returns {[number, number]} */
  place(vertex) {
    const { scale, x, y } = this.camera;
    return [scale * puzzle.points[2 * vertex] + x, scale * puzzle.points[2 * vertex + 1] + y];
  }

  /** The vertex within reach of a point of the canvas, or -1. @param {number} x @param {number} y @returns {number} */
  nearest(x, y) {
    let [found, reach] = [-1, 24];
    puzzle.names.forEach((_, vertex) => {
      const [u, v] = this.place(vertex);
      if (Math.hypot(u - x, v - y) < reach) [found, reach] = [vertex, Math.hypot(u - x, v - y)];
    });
    return found;
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const scale = Math.min(width / puzzle.size[0], (height - 50) / puzzle.size[1], 2);
    this.camera = { scale, x: (width - scale * puzzle.size[0]) / 2, y: (height - 20 - scale * puzzle.size[1]) / 2 };
    this.redraw();
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    this.camera.x += across;
    this.camera.y += down;
    this.frame ||= requestAnimationFrame(() => this.show());
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.redraw(), puzzle.heads.length > 4000 ? 200 : 0);
  }

  /** @param {number} factor @param {number} x @param {number} y */
  zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    const change = Math.min(Math.max(this.camera.scale * factor, 0.02), 500) / this.camera.scale;
    this.camera.scale *= change;
    this.pan((x - this.camera.x) * (1 - change), (y - this.camera.y) * (1 - change));
  }

  /** Marks a vertex, and brings it into view. @param {number} vertex */
  choose(vertex) {
    this.chosen = vertex;
    const [x, y] = this.place(vertex);
    if (this.isInView(x, y)) this.show();
    else this.pan(this.canvas.clientWidth / 2 - x, this.canvas.clientHeight / 2 - y);
  }

  /** @param {number} x @param {number} y @returns {boolean} */
  isInView(x, y) {
    return x >= 0 && y >= 0 && x <= this.canvas.clientWidth && y <= this.canvas.clientHeight;
  }

  /** Clears a canvas, at the screen's own resolution. @param {HTMLCanvasElement} canvas @returns {CanvasRenderingContext2D} */
  blank(canvas) {
    [canvas.width, canvas.height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) => Math.max(side * devicePixelRatio, 1));
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw");
    pen.scale(devicePixelRatio, devicePixelRatio);
    return pen;
  }

  /** @returns {number} */
  radius() {
    return Math.min(Math.max((this.spacing * this.camera.scale) / 8, 1), 9);
  }

  /** @returns {boolean} */
  hasRoomForNames() {
    return this.spacing * this.camera.scale > 0.8 * this.roomForName;
  }

  /** A name, and its place: clear of the ring around the chosen vertex. @param {number} vertex @returns {[string, number, number]} */
  nameTag(vertex) {
    const [x, y] = this.place(vertex);
    return [puzzle.names[vertex], x, y + this.radius() + 14];
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} tail @param {number} head */
  strokeArc(pen, tail, head) {
    const [[x, y], [u, v], radius] = [this.place(tail), this.place(head), this.radius()];
    pen.beginPath();
    if (tail === head) pen.arc(x, y - 1.5 * radius, 1.5 * radius, 0, 7);
    pen.moveTo(x, y);
    pen.lineTo(u, v);
    for (const turn of puzzle.directed && radius > 3 && tail !== head ? [-0.2, 0.2] : []) {
      const angle = Math.atan2(y - v, x - u);
      pen.moveTo(u + radius * Math.cos(angle), v + radius * Math.sin(angle));
      pen.lineTo(u + 2 * radius * Math.cos(angle + turn), v + 2 * radius * Math.sin(angle + turn));
    }
    pen.stroke();
  }

  /** Draws the stored image anew. */
  redraw() {
    const pen = this.blank(this.image);
    const { legend, arcs, vertices, showsLabels } = this.highlight;
    const [radius, width, height] = [this.radius(), this.canvas.clientWidth, this.canvas.clientHeight];
    // For each vertex, the sides of the view beyond which it lies, as bits.
    const sides = puzzle.names.map((_, vertex) => {
      const [x, y] = this.place(vertex);
      return Number(x < 0) | (Number(x > width) << 1) | (Number(y < 0) << 2) | (Number(y > height) << 3);
    });
    const inView = sides.filter((side) => !side).length;
    /** @type {[string, number, number][]} */
    const words = [];
    for (const isPicked of [false, true]) {
      pen.lineWidth = isPicked ? Math.min(radius, 3) : Math.min(radius / 2, 1);
      pen.strokeStyle = arcs ? "#c3cbd4" : "#7b8794";
      // Many thin lines on top of each other would make a blot.
      pen.globalAlpha = isPicked ? 1 : Math.min(Math.max(300 / inView, 0.2), 1);
      sides.forEach((side, tail) => {
        for (let arc = puzzle.firstArcs[tail]; arc < puzzle.firstArcs[tail + 1]; arc++) {
          const [head, swatch] = [puzzle.heads[arc], arcs ? legend[arcs.charCodeAt(arc) - 65] : undefined];
          if (side & sides[head] || (head < tail && !puzzle.directed) || Boolean(swatch) !== isPicked) continue;
          if (swatch) pen.strokeStyle = swatch.colour;
          this.strokeArc(pen, tail, head);
          if (!showsLabels || radius < 9 || !puzzle.labels[arc]) continue;
          const [[x, y], [u, v]] = [this.place(tail), this.place(head)];
          words.push([moveName(arc), (x + u) / 2, (y + v) / 2]);
        }
      });
    }
    const ends = new Map(puzzle.goals.map((goal) => [goal, "#e69f00"])).set(puzzle.start ?? -1, "#56b4e9");
    const isColoured = legend.some((swatch) => !swatch.isLine);
    sides.forEach((side, vertex) => {
      if (side) return;
      const [[x, y], end] = [this.place(vertex), isColoured ? undefined : ends.get(vertex)];
      pen.fillStyle = legend[vertices.charCodeAt(vertex) - 65]?.colour ?? end ?? (isColoured ? "#c3cbd4" : "#3e4c59");
      pen.beginPath();
      if (radius < 2 && !end) pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
      else pen.arc(x, y, end ? radius + 3 : radius, 0, 7);
      pen.fill();
      if (this.hasRoomForNames()) words.unshift(this.nameTag(vertex));
    });
    this.write(pen, words.slice(0, 400));
    this.imageCamera = { ...this.camera };
    this.show();
  }

  /** Writes each word that would cover no earlier one. @param {CanvasRenderingContext2D} pen @param {[string, number, number][]} words */
  write(pen, words) {
    Object.assign(pen, { font: "12px monospace", textAlign: "center", textBaseline: "middle", lineWidth: 4, strokeStyle: "#fff", fillStyle: "#1f2933" });
    /** @type {[number, number, number][]} */
    const taken = [];
    for (const [word, x, y] of words) {
      const half = pen.measureText(word).width / 2 + 2;
      if (taken.some(([u, v, other]) => Math.abs(x - u) < half + other && Math.abs(y - v) < 13)) continue;
      taken.push([x, y, half]);
      pen.strokeText(word, x, y);
      pen.fillText(word, x, y);
    }
  }

  /** Shows the stored image where the camera now puts it, and over it the chosen state with its moves. */
  show() {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    const [pen, now, then] = [this.blank(this.canvas), this.camera, this.imageCamera];
    const change = now.scale / then.scale;
    const [width, height] = [this.image.width, this.image.height].map((side) => (side * change) / devicePixelRatio);
    pen.drawImage(this.image, now.x - change * then.x, now.y - change * then.y, width, height);
    if (!puzzle.names.length) return;
    pen.lineWidth = 3;
    for (const arc of arcsFrom(this.chosen)) {
      const verdict = verdictOn(this.chosen, arc);
      pen.strokeStyle = { best: "#0072b2", loses: "#d55e00", "": "#1f2933" }[verdict];
      pen.setLineDash(verdict === "loses" ? [5, 4] : []);
      this.strokeArc(pen, this.chosen, puzzle.heads[arc]);
    }
    pen.setLineDash([]);
    pen.strokeStyle = "#1f2933";
    pen.beginPath();
    pen.arc(...this.place(this.chosen), this.radius() + 5, 0, 7);
    pen.stroke();
    if (this.hasRoomForNames()) this.write(pen, [this.nameTag(this.chosen)]);
  }
}
