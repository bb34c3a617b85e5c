import { Checker } from "../errors/check.js";
import { Core, TURNED_BY_FIFTH_TEST } from "../play/core.js";
import { Dealer, packPieces, unpackPieces } from "../play/dealer.js";
import type { EndReason } from "../play/events.js";
import { Field } from "../play/field.js";
import { parseBoard, parsePieces, parseRows, type Setup } from "../play/options.js";
import { Random } from "../play/random.js";
import { MODULUS } from "../play/tetrio-bag.js";
import { CELL_LETTERS, NO_PIECE, PIECE_TYPES, ROTATIONS } from "../rules/pieces.js";
import { levelAfter } from "../rules/scoring.js";
import { checkChecksum, withChecksum } from "./checksum.js";
import { parseStoredOptions, storeOptions, type StoredOptions, within } from "./stored-options.js";

/** A whole game as plain JSON, for {@link Game.restore}. It holds the unseen pieces too. */
export interface Snapshot {
  /** The version of the format. */
  readonly version: 1;
  /** How the game began. */
  readonly options: StoredOptions;
  /** The field, the pieces, the randomizer, the timers and the held keys. */
  readonly state: Readonly<Record<string, unknown>>;
  /** A hash of the rest, which shows damage that would pass for another game. */
  readonly checksum: string;
}

const VERSION = 1;
const check: Checker = new Checker("invalid-snapshot");

const ANY = Number.MAX_SAFE_INTEGER;
/** The numbers of `Core` that are stored as they are, each with its range. */
const COUNTERS = {
  frames: [0, ANY],
  score: [0, Number.MAX_VALUE],
  lines: [0, ANY],
  placed: [0, ANY],
  streak: [0, ANY],
  lastMove: [0, TURNED_BY_FIFTH_TEST],
  lowest: [0, 64],
  lastBottom: [-64, 128],
  fallProgress: [0, ANY],
  lockTimer: [0, ANY],
  resetsUsed: [0, ANY],
  startWait: [0, ANY],
  entryWait: [0, ANY],
  keys: [0, 255],
  shiftDirection: [-1, 1],
  shiftWait: [0, ANY],
  otherShiftWait: [0, ANY],
  softDropWait: [0, 2],
  softDropRun: [0, ANY],
} as const;
const COUNTER_NAMES = Object.keys(COUNTERS) as (keyof typeof COUNTERS)[];

const STATE_KEYS = [
  "board",
  "active",
  "held",
  "holdUsed",
  "backToBack",
  "chain",
  "garbageCleared",
  "ending",
  "dealer",
  ...COUNTER_NAMES,
];
const DEALER_KEYS = [
  "next",
  "bag",
  "scriptAt",
  "random",
  "register",
  "drawCount",
  "lastId",
  "shuffle",
];
const ENDINGS: readonly (EndReason | null)[] = [
  null,
  "goal",
  "block-out",
  "lock-out",
  "garbage",
  "out-of-pieces",
];

export const storeRandom = ({ a, b, c, d }: Random) => [a, b, c, d].map((word) => word >>> 0);

export function parseRandom(format: Checker, value: unknown, place: string): Random {
  const parseWord = (word: unknown, at: string) => format.integer(word, at, 0, 2 ** 32 - 1) | 0;
  const words = format.array(value, place, [4, 4], parseWord);
  if (words.every((word) => word === 0)) format.fail(place, "the state is all zeros");
  return new Random(words[0]!, words[1]!, words[2]!, words[3]!);
}

/** Version 1 began without `chain`, `garbageCleared` and `shuffle`, so each is left out if it can be. */
export function storeState(core: Core): Snapshot["state"] {
  const { field, dealer, shape } = core;
  return {
    board: field.spell(field.top),
    active: shape && {
      type: PIECE_TYPES[shape.piece],
      rotation: shape.rotation,
      x: core.left + shape.centreX,
      y: core.bottom + shape.centreY,
    },
    held: PIECE_TYPES[core.held] ?? null,
    holdUsed: core.holdUsed,
    backToBack: core.chain > 0,
    ...(core.chain > 1 && { chain: core.chain }),
    ...(core.garbageCleared > 0 && { garbageCleared: core.garbageCleared }),
    ending: core.ending,
    dealer: {
      next: unpackPieces(dealer.queue, core.rules.previews).join(""),
      bag: unpackPieces(dealer.bag, dealer.bagSize).join(""),
      scriptAt: dealer.scriptAt,
      random: storeRandom(dealer.random),
      register: dealer.register,
      drawCount: dealer.drawCount,
      lastId: dealer.lastId,
      ...(dealer.shuffle > 0 && { shuffle: dealer.shuffle }),
    },
    ...Object.fromEntries(COUNTER_NAMES.map((name) => [name, core[name]])),
  };
}

export function takeSnapshot(core: Core): Snapshot {
  const options = storeOptions(core.setup);
  return withChecksum({ version: VERSION, options, state: storeState(core) });
}

function parseDealer(value: unknown, { tables: { rules }, pieces, endAfterPieces }: Setup): Dealer {
  const stored = check.object(value, "dealer", DEALER_KEYS);
  const random = parseRandom(check, stored.random, "dealer.random");
  const next = parsePieces(stored.next, "dealer.next", check);
  const scriptAt = check.integer(stored.scriptAt, "dealer.scriptAt", 0, pieces.length);
  const mayBeShort = endAfterPieces && scriptAt === pieces.length;
  if (mayBeShort ? next.length > rules.previews : next.length !== rules.previews)
    check.expected(`${rules.previews} pieces`, next, "dealer.next");
  const bag = parsePieces(stored.bag, "dealer.bag", check);
  if (new Set(bag).size < bag.length) check.fail("dealer.bag", "a piece is listed twice");

  const dealer = new Dealer(rules, random, pieces, endAfterPieces);
  dealer.queue = packPieces(next, rules.previews);
  dealer.bag = packPieces(bag);
  dealer.bagSize = bag.length;
  dealer.scriptAt = scriptAt;
  dealer.register = check.integer(stored.register, "dealer.register", 0, 0xffff);
  dealer.drawCount = check.integer(stored.drawCount, "dealer.drawCount", 0, 0xff);
  dealer.lastId = check.integer(stored.lastId, "dealer.lastId", 0, 18);
  if (rules.randomizer === "tetrio" || stored.shuffle !== undefined) {
    dealer.shuffle = check.integer(stored.shuffle, "dealer.shuffle", 1, MODULUS - 1);
  }
  return dealer;
}

function restoreActive(core: Core, value: unknown): void {
  const { field, tables, rules } = core;
  const isDue = core.ending === null && core.entryWait === 0;
  if (!isDue) {
    if (value !== null) check.expected("null between pieces and after the end", value, "active");
    return;
  }
  const active = check.object(value, "active", ["type", "rotation", "x", "y"]);
  const piece = PIECE_TYPES.indexOf(check.oneOf(active.type, "active.type", PIECE_TYPES));
  const shape =
    tables.shapes[piece * 4 + check.oneOf(active.rotation, "active.rotation", ROTATIONS)]!;
  const { centreX, centreY } = shape;
  core.shape = shape;
  core.left =
    check.integer(active.x, "active.x", centreX, centreX + field.width - shape.width) - centreX;
  core.bottom =
    check.integer(active.y, "active.y", centreY, centreY + field.rows - shape.height) - centreY;
  if (rules.blockOut === "spawn" && field.overlaps(shape, core.left, core.bottom)) {
    check.fail("active", "the piece overlaps the stack");
  }
}

function restoreState(state: Record<string, unknown>, setup: Setup): Core {
  const { rules, rows } = setup.tables;
  const ending = check.oneOf(state.ending, "ending", ENDINGS);
  const field = new Field(rules.width, rows);
  // The piece that ends a game clears nothing, so it may leave full rows.
  field.load(
    ending
      ? parseRows(state.board, "board", rules.width, rows)
      : parseBoard(state.board, setup.tables),
  );
  const core = new Core(setup, field, parseDealer(state.dealer, setup));
  for (const name of COUNTER_NAMES) {
    const [min, max] = COUNTERS[name];
    core[name] = check.integer(state[name], name, min, max);
  }
  const held = check.oneOf(state.held, "held", [null, ...PIECE_TYPES]);
  core.held = held === null ? NO_PIECE : CELL_LETTERS.indexOf(held);
  core.holdUsed = check.boolean(state.holdUsed, "holdUsed");
  core.chain = check.boolean(state.backToBack, "backToBack") ? 1 : 0;
  if (state.chain !== undefined) core.chain = check.integer(state.chain, "chain", 2);
  if (state.garbageCleared !== undefined) {
    core.garbageCleared = check.integer(state.garbageCleared, "garbageCleared", 1, core.lines);
  }
  core.ending = ending;
  core.level = levelAfter(rules.levels, setup.startLevel, core.lines);
  restoreActive(core, state.active);
  return core;
}

/** Reads the `state` of a snapshot or a replay, and reports its faults with that format's code. */
export function parseState(format: Checker, value: unknown, place: string, setup: Setup): Core {
  const state = format.object(value, place, STATE_KEYS);
  return within(format, place, () => restoreState(state, setup));
}

export function parseSnapshot(value: unknown): Core {
  const keys = ["version", "options", "state", "checksum"];
  const content = check.stored(value, "snapshot", VERSION, keys);
  const setup = parseStoredOptions(check, content.options, "snapshot.options");
  const core = parseState(check, content.state, "snapshot.state", setup);
  checkChecksum(check, content, "snapshot");
  return core;
}
