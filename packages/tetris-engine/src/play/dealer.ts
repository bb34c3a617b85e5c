import { CELL_LETTERS, PIECE_TYPES, type PieceType } from "../rules/pieces.js";
import type { Rules } from "../rules/rules.js";
import type { Random } from "./random.js";

// The previews and the bag are lists of pieces packed into one integer: three bits each, with the
// first piece lowest.
const FULL_BAG = 0o6543210;

export const packPieces = (letters: string) =>
  Array.from(letters).reduceRight(
    (packed, letter) => (packed << 3) | CELL_LETTERS.indexOf(letter),
    0,
  );

export const unpackPieces = (packed: number, count: number): PieceType[] =>
  Array.from({ length: count }, (_, at) => PIECE_TYPES[(packed >> (3 * at)) & 7]!);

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
  declare queue: number;
  /** What is left of the bag, in a fixed order: each draw picks from it, so it hides no future. */
  declare bag: number;
  declare bagSize: number;
  /** The NES's shift register, its count of draws, and the id of its last piece. */
  declare register: number;
  declare drawCount: number;
  declare lastId: number;

  /** A dealer with nothing in its previews yet. */
  constructor(rules: Rules, random: Random, script: string) {
    this.rules = rules;
    this.random = random;
    this.script = script;
    this.scriptAt = 0;
    this.queue = 0;
    this.bag = 0;
    this.bagSize = 0;
    this.register = 0;
    this.drawCount = 0;
    this.lastId = 0;
  }

  /** Fills the previews. */
  start(): void {
    this.seedRegister();
    for (let at = 0; at < this.rules.previews; at++) {
      this.queue |= this.draw() << (3 * at);
      this.passFrame();
    }
  }

  clone(): Dealer {
    const copy = new Dealer(this.rules, this.random.clone(), this.script);
    copy.scriptAt = this.scriptAt;
    copy.queue = this.queue;
    copy.bag = this.bag;
    copy.bagSize = this.bagSize;
    copy.register = this.register;
    copy.drawCount = this.drawCount;
    copy.lastId = this.lastId;
    return copy;
  }

  /** Forgets all that a player can't know: the generator's state and the unseen script. */
  reseed(random: Random): void {
    this.random = random;
    this.script = "";
    this.scriptAt = 0;
    this.seedRegister();
  }

  /** The NES's register steps every frame, so its pieces depend on the player's timing. */
  passFrame(): void {
    this.register = stepRegister(this.register);
  }

  deal(): number {
    const { previews } = this.rules;
    const drawn = this.draw();
    if (previews === 0) return drawn;
    const first = this.queue & 7;
    this.queue = (this.queue >> 3) | (drawn << (3 * (previews - 1)));
    return first;
  }

  private seedRegister(): void {
    if (this.rules.randomizer !== "nes") return;
    const bits = this.random.next();
    // The register would stay empty for ever from 0 or 1.
    this.register = (bits & 0xfffe) === 0 ? NES_POWER_ON : bits & 0xffff;
    this.drawCount = bits >>> 24;
  }

  private draw(): number {
    if (this.scriptAt < this.script.length) return this.drawFromScript();
    const { randomizer } = this.rules;
    if (randomizer === "bag") return this.drawFromBag();
    return randomizer === "uniform" ? this.random.below(7) : this.drawFromRegister();
  }

  private drawFromScript(): number {
    return CELL_LETTERS.indexOf(this.script.charAt(this.scriptAt++));
  }

  private drawFromBag(): number {
    const size = this.bagSize === 0 ? 7 : this.bagSize;
    const bag = this.bagSize === 0 ? FULL_BAG : this.bag;
    const at = 3 * this.random.below(size);
    this.bag = (bag & ((1 << at) - 1)) | ((bag >> (at + 3)) << at);
    this.bagSize = size - 1;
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
