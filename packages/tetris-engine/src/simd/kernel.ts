// Loads the WebAssembly kernel, whose source is in the package's `kernel/` folder.
import { generatorsFor } from "../movegen/generator.js";
import type { Tables } from "../rules/tables.js";
import { KERNEL_BASE64 } from "./bytes.js";

/** A row must fit in a 16-bit lane, with a bit to spare. */
export const MAX_WIDTH = 15;

interface Address {
  readonly value: number;
}

/** The exports of `kernel/index.ts`, where they are explained. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly TABLES: Address;
  readonly STACK: Address;
  readonly MOVES: Address;
  readonly MEASURES: Address;
  readonly QUEUE: Address;
  readonly defineField: (width: number, rows: number) => void;
  readonly definePiece: (piece: number, ...fields: (number | boolean)[]) => void;
  readonly defineShape: (piece: number, rotation: number, ...fields: number[]) => void;
  readonly defineKick: (piece: number, rotation: number, ...fields: (number | boolean)[]) => number;
  readonly listMoves: (top: number, piece: number, start: number, tellSpins: number) => number;
  readonly measureMoves: (top: number, piece: number, start: number, tellSpins: number) => number;
  readonly measureStack: (top: number) => void;
  readonly perft: (top: number, length: number, tellSpins: number) => number;
}

/** A new instance, or null where WebAssembly or its SIMD is missing, or a page's policy bars it. */
export function loadKernel(): Kernel | null {
  const bytes = Uint8Array.from(atob(KERNEL_BASE64), (char) => char.charCodeAt(0));
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel;
  } catch {
    return null;
  }
}

/** Gives the kernel a rule set's shapes and kicks. Returns a copy of the tables that it made. */
export function defineRules(kernel: Kernel, tables: Tables): Uint8Array {
  let end = 0;
  kernel.defineField(tables.rules.width, tables.rows);
  generatorsFor(tables).forEach((generator, piece) => {
    kernel.definePiece(
      piece,
      generator.straightDrops,
      generator.turns,
      generator.spinsByCorners,
      generator.spinsWhenStuck,
      generator.maxDrop,
      generator.maxRise,
      generator.maxCentreY,
      generator.highestCentre,
    );
    for (const { shape, rotation, original, kicks } of generator.footprints) {
      kernel.defineShape(piece, rotation, original, shape.box, shape.centreX, shape.centreY);
      for (const { from, left, right, up, earlier, isFifth } of kicks) {
        end = kernel.defineKick(piece, rotation, from, right - left, up, earlier === null, isFifth);
      }
    }
  });
  return new Uint8Array(kernel.memory.buffer.slice(kernel.TABLES.value, end));
}
