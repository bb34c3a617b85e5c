// Puts a rule set into the form that `kernel/tables.ts` explains.
import type { Footprint, Kick } from "../movegen/footprint.js";
import { type Generator, generatorsFor } from "../movegen/generator.js";
import { tablesOf } from "../rules/derive-rules.js";
import { T_PIECE } from "../rules/pieces.js";
import type { Tables } from "../rules/tables.js";
import type { Kernel } from "./kernel.js";

/** A row must fit in a 16-bit lane, and leave room for SRS's kicks. */
const MAX_WIDTH = 13;

/** The kernel tries this many tests of every turn. */
const FEWEST_TESTS = 5;
const I_PIECE = 0;

type View = readonly [isSource: boolean, rotation: number, dx: number, dy: number];

/** A view of nothing, since it is moved right out of the lane. */
const BLANK: View = [false, 0, 16, 0];

const dxOf = ({ left, right }: Kick) => right - left;

function turnsOf({ kicks, rotation, original }: Footprint) {
  return [...new Set(kicks.map(({ from }) => from))].map((from) => {
    const tests = kicks.filter((kick) => kick.from === from);
    const views = tests.flatMap((kick, index): View[] => [
      [true, from, dxOf(kick), kick.up],
      ...tests
        .slice(0, index)
        .map((it): View => [false, original, dxOf(kick) - dxOf(it), kick.up - it.up]),
    ]);
    while (views.length < (FEWEST_TESTS * (FEWEST_TESTS + 1)) / 2) views.push(BLANK);
    return { tests: tests.length, isHalf: (from ^ rotation) === 2, views };
  });
}

/** A value of the kernel's `Kicks`, which has quicker code for the two tables of SRS. */
function kindOfKicks(generator: Generator): number {
  const spell = ({ footprints }: Generator) =>
    footprints.map(({ kicks }) => kicks.map((it) => [it.from, dxOf(it), it.up].join())).join(";");
  const srs = generatorsFor(tablesOf("guideline"));
  return [srs[T_PIECE]!, srs[I_PIECE]!].map(spell).indexOf(spell(generator)) + 1;
}

/** Whether a lane has room for a row, and for any view of it that isn't wholly outside the field. */
export function fitsKernel(tables: Tables): boolean {
  const { width } = tables.rules;
  const turns = generatorsFor(tables).flatMap(({ footprints }) => footprints.flatMap(turnsOf));
  const hasRoom = ([, , dx]: View) => width - dx <= 16 || -dx >= width;
  return width <= MAX_WIDTH && turns.every(({ views }) => views.every(hasRoom));
}

/** Gives the kernel a rule set's shapes and kicks. Returns a copy of the tables that it made. */
export function defineRules(kernel: Kernel, tables: Tables): Uint8Array {
  let end = 0;
  kernel.defineField(tables.rules.width, tables.rows);
  generatorsFor(tables).forEach((generator, piece) => {
    kernel.definePiece(
      piece,
      kindOfKicks(generator),
      generator.straightDrops,
      generator.turns,
      generator.spinsByCorners,
      generator.spinsWhenStuck,
      generator.maxDrop,
      generator.maxRise,
      generator.maxCentreY,
      generator.highestCentre,
    );
    for (const footprint of generator.footprints) {
      const { shape, rotation, original } = footprint;
      kernel.defineShape(piece, rotation, original, shape.box, shape.centreX, shape.centreY);
      for (const { tests, isHalf, views } of turnsOf(footprint)) {
        kernel.defineTurn(tests, isHalf);
        for (const view of views) end = kernel.defineView(...view);
      }
    }
  });
  return new Uint8Array(kernel.memory.buffer.slice(kernel.TABLES.value, end));
}
