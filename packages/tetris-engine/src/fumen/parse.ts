import { decoder, type Page } from "tetris-fumen";
import { describe } from "../errors/check.js";
import { pieceOf } from "./operation.js";
import { checkFumen, type FumenPage, limitPages, MAX_CHARACTERS, throughLibrary } from "./page.js";

/** The data of a fumen, with the escapes of a link undone. */
function extract(value: unknown): string {
  const text = checkFumen
    .string(value, "fumen", MAX_CHARACTERS)
    .replace(/%(?:40|2B|2F|3F)/gi, decodeURIComponent);
  // The letter only picks a viewer's layout.
  const found = /[vmdD](\d{3})@([^&#]*)/.exec(text);
  if (!found) checkFumen.expected('text that has "v115@" in it', text, "fumen");
  const [, version, rest = ""] = found;
  if (version !== "115" && version !== "110") {
    checkFumen.fail("fumen", `version ${describe(Number(version))} is not read, only 110 and 115`);
  }
  const data = rest.replace(/[?\s]/g, "");
  // The library would take any other character for the digit -1.
  const stray = /[^A-Za-z0-9+/]/.exec(data);
  if (stray) checkFumen.fail("fumen", `${describe(stray[0])} is not one of its characters`);
  if (data === "") checkFumen.fail("fumen", "it has no pages");
  return `v${version}@${data}`;
}

/**
 * A run of pages with one field starts with its length, but the library stops quietly if the text
 * ends first. Only then would it read three more digits as a page: any other needs a field too.
 */
function endsInMidRun(data: string): boolean {
  try {
    decoder.decode(`${data}AAA`);
    return true;
  } catch {
    return false;
  }
}

function toPage(page: Page, index: number): FumenPage {
  const place = `fumen page ${index + 1}`;
  const { operation, flags, comment } = page;
  if (operation && !page.mino().isValid()) checkFumen.fail(place, "the piece is outside the field");
  const field = throughLibrary(place, "a cell has no colour", () =>
    page.field.str({ garbage: false }),
  );
  return {
    board: field.replaceAll("_", ".").replaceAll("X", "G").split("\n").filter(Boolean),
    piece: operation ? pieceOf(operation) : null,
    lock: flags.lock,
    comment,
  };
}

/**
 * Reads a fumen of version 115 or 110, bare or in a link. Each page's board is as a viewer shows it,
 * after the locks, rising garbage and mirroring of the pages before.
 *
 * @throws {@link TetrisError} with the code `invalid-fumen` or `limit-exceeded`.
 * @example
 * ```ts
 * import { parseFumen } from "@x/tetris-engine/fumen";
 *
 * const [page] = parseFumen("v115@bhI8KeAgH");
 * console.log(page?.board.join()); // => GGGGGGGGG.
 * ```
 */
export function parseFumen(text: string): FumenPage[] {
  const data = extract(text);
  const pages = throughLibrary("fumen", "it is cut short or damaged", () => decoder.decode(data));
  limitPages(pages.length, "fumen pages");
  if (endsInMidRun(data)) checkFumen.fail("fumen", `it is cut short after page ${pages.length}`);
  return pages.map(toPage);
}
