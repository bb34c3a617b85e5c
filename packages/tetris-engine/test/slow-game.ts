// The engine's slow, obvious reference: a grid of letters, and SRS told another way. Here every piece
// turns about a cell, and a kick is the difference between two states' offsets.

const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

const SPAWN_CELLS = {
  I: points("-1,0 0,0 1,0 2,0"),
  O: points("0,0 1,0 0,1 1,1"),
  T: points("-1,0 0,0 1,0 0,1"),
  J: points("-1,1 -1,0 0,0 1,0"),
  L: points("-1,0 0,0 1,0 1,1"),
  S: points("-1,0 0,0 0,1 1,1"),
  Z: points("-1,1 0,1 0,0 1,0"),
};

const STILL = "0,0 0,0 0,0 0,0 0,0";
const OFFSETS = {
  I: [
    "0,0 -1,0 2,0 -1,0 2,0",
    "-1,0 0,0 0,0 0,1 0,-2",
    "-1,1 1,1 -2,1 1,0 -2,0",
    "0,1 0,1 0,1 0,-1 0,2",
  ].map(points),
  O: ["0,0", "0,-1", "-1,-1", "-1,0"].map(points),
  other: [STILL, "0,0 1,0 1,-1 0,2 1,2", STILL, "0,0 -1,0 -1,-1 0,2 -1,2"].map(points),
};

/** By the state that is left. */
const HALF_TURN_TESTS = [
  "0,0 0,1 1,1 -1,1 1,0 -1,0",
  "0,0 1,0 1,2 1,1 0,2 0,1",
  "0,0 0,-1 -1,-1 1,-1 -1,0 1,0",
  "0,0 -1,0 -1,2 -1,1 0,2 0,1",
].map(points);

export function cellsOf({ type, rotation, x, y }) {
  let cells = SPAWN_CELLS[type];
  for (let turn = 0; turn < rotation; turn++) cells = cells.map(([dx, dy]) => [dy, -dx]);
  return cells.map(([dx, dy]) => [x + dx, y + dy]);
}

/** Where each test of a turn would put the piece, in order. */
export function turnTests(piece, quarters) {
  const rotation = (piece.rotation + quarters) % 4;
  const offsets = OFFSETS[piece.type] ?? OFFSETS.other;
  const to = offsets[rotation];
  let kicks = offsets[piece.rotation].map(([x, y], test) => [x - to[test][0], y - to[test][1]]);
  if (quarters === 2) {
    const tests = HALF_TURN_TESTS[piece.rotation].slice(0, piece.type === "O" ? 1 : 6);
    kicks = tests.map(([x, y]) => [kicks[0][0] + x, kicks[0][1] + y]);
  }
  return kicks.map(([x, y]) => ({ ...piece, rotation, x: piece.x + x, y: piece.y + y }));
}

const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const PERFECT_CLEAR = [0, 800, 1200, 1800, 2000];
/** Clockwise from the top left, so a T in state r points between corners r and r + 1. */
const CORNERS = points("-1,1 1,1 1,-1 -1,-1");

/** The `guideline` rules with half turns, without time. */
export class SlowGame {
  score = 0;
  lines = 0;
  held = null;
  mayHold = true;
  combo = -1;
  wasDifficult = false;

  constructor({ width, pieces, board }) {
    this.width = width;
    this.queue = [...pieces];
    this.grid = board.toReversed().map((row) => [...row]);
    this.refill();
    this.spawn(this.queue.shift());
  }

  get level() {
    return 1 + Math.floor(this.lines / 10);
  }

  rows() {
    const visible = this.grid.slice(0, 20);
    return visible.map((row) => row.join("")).reverse();
  }

  act(action) {
    if (!this.piece) return false;
    if (action === "left") return this.move(-1, 0);
    if (action === "right") return this.move(1, 0);
    if (action === "rotateCw") return this.turn(1);
    if (action === "rotate180") return this.turn(2);
    if (action === "rotateCcw") return this.turn(3);
    if (action === "hold") return this.hold();
    if (action === "softDrop") return this.drop(1);
    while (this.drop(2));
    this.lock();
    return true;
  }

  addGarbage(rows, hole) {
    if (!this.piece) return;
    for (let n = 0; n < rows; n++) this.grid.unshift(Array(this.width).fill("G").with(hole, "."));
    let lost = this.grid.splice(40).some((row) => row.some((cell) => cell !== "."));
    while (!lost && !this.fits(this.piece)) {
      this.piece.y++;
      this.kick = null;
      lost = cellsOf(this.piece).some(([, y]) => y >= 40);
    }
    if (lost) this.piece = null;
  }

  refill() {
    while (this.grid.length < 40) this.grid.push(Array(this.width).fill("."));
  }

  fits(piece) {
    return cellsOf(piece).every(([x, y]) => this.grid[y]?.[x] === ".");
  }

  spawn(type) {
    const piece = { type, rotation: 0, x: Math.floor((this.width - 1) / 2), y: 20 };
    this.piece = this.fits(piece) ? piece : null;
    this.kick = null;
    if (this.piece) this.move(0, -1);
  }

  move(dx, dy) {
    const moved = { ...this.piece, x: this.piece.x + dx, y: this.piece.y + dy };
    if (!this.fits(moved)) return false;
    this.piece = moved;
    this.kick = null;
    return true;
  }

  drop(pay) {
    const moved = this.move(0, -1);
    if (moved) this.score += pay;
    return moved;
  }

  turn(quarters) {
    const tests = turnTests(this.piece, quarters);
    const test = tests.findIndex((piece) => this.fits(piece));
    if (test < 0) return false;
    this.piece = tests[test];
    this.kick = { isFifth: test === 4 && quarters !== 2 };
    return true;
  }

  hold() {
    if (!this.mayHold) return false;
    const incoming = this.held ?? this.queue.shift();
    this.held = this.piece.type;
    this.mayHold = false;
    this.spawn(incoming);
    return true;
  }

  spin() {
    const { type, rotation, x, y } = this.piece;
    if (type !== "T" || !this.kick) return "none";
    const filled = CORNERS.map(([dx, dy]) => this.grid[y + dy]?.[x + dx] !== ".");
    if (filled.filter(Boolean).length < 3) return "none";
    return (filled[rotation] && filled[(rotation + 1) % 4]) || this.kick.isFifth ? "full" : "mini";
  }

  lock() {
    const spin = this.spin();
    const cells = cellsOf(this.piece);
    for (const [x, y] of cells) this.grid[y][x] = this.piece.type;
    this.piece = null;
    if (cells.every(([, y]) => y >= 20)) return;

    this.grid = this.grid.filter((row) => row.includes("."));
    const lines = 40 - this.grid.length;
    this.refill();
    let pay = POINTS[spin][lines];
    this.combo = lines > 0 ? this.combo + 1 : -1;
    if (lines > 0) {
      const isDifficult = lines === 4 || spin !== "none";
      const isChained = isDifficult && this.wasDifficult;
      this.wasDifficult = isDifficult;
      pay = pay * (isChained ? 1.5 : 1) + 50 * this.combo;
      if (this.grid.flat().every((cell) => cell === ".")) {
        pay += isChained && lines === 4 ? 3200 : PERFECT_CLEAR[lines];
      }
    }
    this.score += pay * this.level;
    this.lines += lines;
    this.mayHold = true;
    this.spawn(this.queue.shift());
  }
}
