// Loads the WebAssembly kernel, whose source is in the package's `kernel/` folder.
import { KERNEL_BASE64 } from "./bytes.js";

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
  readonly defineTurn: (tests: number, isHalf: boolean) => void;
  readonly defineView: (isSource: boolean, rotation: number, dx: number, dy: number) => number;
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
