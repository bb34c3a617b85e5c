import { CELL_LETTERS, NO_PIECE, PIECE_TYPES, type PieceType } from "../rules/pieces.js";
import type { Rules } from "../rules/rules.js";
import { Random } from "./random.js";
import { firstState, shuffledBag, stateAfterBag } from "./tetrio-bag.js";

// The previews and the bag are lists of pieces packed into one integer: three bits each, with the
// first piece lowest. Once the pieces of a puzzle have run out, the previews fill with `GAP`.
const FULL_BAG = 0o6543210;
const GAP = 7;

export function packPieces(letters: string, count = letters.length): number {
  let packed = 0;
  for (let at = 0; at < count; at++) {
    packed |= (at < letters.length ? CELL_LETTERS.indexOf(letters.charAt(at)) : GAP) << (3 * at);
  }
  return packed;
}

export const unpackPieces = (packed: number, count: number): PieceType[] =>
  Array.from({ length: count }, (_, at) => PIECE_TYPES[(packed >> (3 * at)) & 7] ?? []).flat();

/** The NES's order of pieces, T J Z O S L I, and the id that it gives each of ours. */
const NES_ORDER = [2, 3, 6, 1, 5, 4, 0];
const NES_IDS = [18, 10, 2, 7, 14, 11, 8];
const NES_POWER_ON = 0x8988;

export const stepRegister = (register: number) =>
  ((((register >> 1) ^ (register >> 9)) & 1) << 15) | (register >> 1);

/** Deals the script, then the randomizer's pieces, through the previews. */
export class Dealer {
  declare readonly rules: Rules;
  declare random: Random;
  /** Pieces to deal first, and how many of them have been drawn. */
  declare script: string;
  declare scriptAt: number;
  /** Whether nothing follows the script. */
  declare readonly isFinite: boolean;
  declare queue: number;
  /** What is left of the bag, in a fixed order: each draw picks from it, so it hides no future. */
  declare bag: number;
  declare bagSize: number;
  /** The NES's shift register, its count of draws, and the id of its last piece. */
  declare register: number;
  declare drawCount: number;
  declare lastId: number;
  /** The state of TETR.IO's generator before it shuffled the bag that is being dealt. */
  declare shuffle: number;

  /** A dealer with nothing in its previews yet. */
  constructor(rules: Rules, random: Random, script: string, isFinite: boolean) {
    this.rules = rules;
    this.random = random;
    this.script = script;
    this.scriptAt = 0;
    this.isFinite = isFinite;
    this.queue = 0;
    this.bag = 0;
    this.bagSize = 0;
    this.register = 0;
    this.drawCount = 0;
    this.lastId = 0;
    this.shuffle = 0;
  }

  /** Fills the previews. */
  start(seed: number): void {
    this.seedOthers(seed);
    for (let at = 0; at < this.rules.previews; at++) {
      this.queue |= this.draw() << (3 * at);
      this.passFrame();
    }
  }

  clone(): Dealer {
    const copy = new Dealer(this.rules, this.random.clone(), this.script, this.isFinite);
    copy.scriptAt = this.scriptAt;
    copy.queue = this.queue;
    copy.bag = this.bag;
    copy.bagSize = this.bagSize;
    copy.register = this.register;
    copy.drawCount = this.drawCount;
    copy.lastId = this.lastId;
    copy.shuffle = this.shuffle;
    return copy;
  }

  /**
   * Forgets all that a player can't know: the generator's state and the unseen script. A script that
   * ends the game gives way to as many pieces from the randomizer.
   */
  reseed(seed: number): void {
    const unseen = this.isFinite ? this.script.length - this.scriptAt : 0;
    this.random = Random.seeded(seed);
    this.seedOthers(seed);
    this.script = "";
    this.scriptAt = 0;
    for (let count = 0; count < unseen; count++) {
      this.script += CELL_LETTERS.charAt(this.drawAtRandom());
      this.passFrame();
    }
  }

  /** The NES's register steps every frame, so its pieces depend on the player's timing. */
  passFrame(): void {
    this.register = stepRegister(this.register);
  }

  /** The piece in a preview, counted from 0, or `NO_PIECE` if the player can see none there. */
  peek(at: number): number {
    const piece = at < this.rules.previews ? (this.queue >> (3 * at)) & 7 : GAP;
    return piece === GAP ? NO_PIECE : piece;
  }

  /** Whether the pieces have run out. `deal` may be called only until they have. */
  isSpent(): boolean {
    return this.isFinite && this.scriptAt === this.script.length && this.peek(0) === NO_PIECE;
  }

  deal(): number {
    const { previews } = this.rules;
    const drawn = this.draw();
    if (previews === 0) return drawn;
    const first = this.queue & 7;
    this.queue = (this.queue >> 3) | (drawn << (3 * (previews - 1)));
    return first;
  }

  /** Seeds the generators that are not `random`. */
  private seedOthers(seed: number): void {
    if (this.rules.randomizer === "tetrio") this.shuffle = firstState(seed) | 0;
    if (this.rules.randomizer !== "nes") return;
    const bits = this.random.next();
    // The register would stay empty for ever from 0 or 1.
    this.register = (bits & 0xfffe) === 0 ? NES_POWER_ON : bits & 0xffff;
    this.drawCount = bits >>> 24;
  }

  private draw(): number {
    if (this.scriptAt < this.script.length) return this.drawFromScript();
    return this.isFinite ? GAP : this.drawAtRandom();
  }

  private drawAtRandom(): number {
    const { randomizer } = this.rules;
    if (randomizer === "uniform") return this.random.below(7);
    if (randomizer === "nes") return this.drawFromRegister();
    if (this.bagSize === 0) {
      this.bag = FULL_BAG;
      this.bagSize = 7;
    }
    const place = randomizer === "bag" ? this.random.below(this.bagSize) : this.placeByShuffle();
    return this.takeFromBag(place);
  }

  private drawFromScript(): number {
    return CELL_LETTERS.indexOf(this.script.charAt(this.scriptAt++));
  }

  /** Finds the first piece of the shuffle that is left, so that the bag itself keeps no order. */
  private placeByShuffle(): number {
    const { bag, bagSize } = this;
    let order = shuffledBag(this.shuffle);
    if (bagSize === 1) this.shuffle = stateAfterBag(this.shuffle);
    for (; ; order >>= 3) {
      for (let place = 0; place < bagSize; place++) {
        if (((bag >> (3 * place)) & 7) === (order & 7)) return place;
      }
    }
  }

  private takeFromBag(place: number): number {
    const { bag } = this;
    const at = 3 * place;
    this.bag = (bag & ((1 << at) - 1)) | ((bag >> (at + 3)) << at);
    this.bagSize--;
    return (bag >> at) & 7;
  }

  private drawFromRegister(): number {
    this.drawCount = (this.drawCount + 1) & 0xff;
    let index = ((this.register >> 8) + this.drawCount) & 7;
    if (index === 7 || NES_IDS[NES_ORDER[index]!] === this.lastId) {
      this.passFrame();
      index = (((this.register >> 8) & 7) + this.lastId) % 7;
    }
    const piece = NES_ORDER[index]!;
    this.lastId = NES_IDS[piece]!;
    return piece;
  }
}
