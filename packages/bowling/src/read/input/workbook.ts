// Excel workbooks. This module and its libraries are loaded only when there is one to read.
import { strFromU8, unzipSync } from "fflate";
import { type CellValue, colToLetter, parseCellRef, readXlsx, type Sheet } from "hucre/xlsx";
import { BowlingError, quote } from "../../error.js";
import { checkLimit, MAX_CELLS, MAX_COLUMNS, MAX_UNPACKED_BYTES } from "../contract/limits.js";
import { UNSAVED_FORMULA } from "../rows/cells.js";
import { cellSource, type Source } from "../rows/source.js";

/** A tab of a workbook. A chart has no source. */
export interface Tab {
  readonly name: string;
  readonly isHidden: boolean;
  readonly isEmpty?: boolean;
  readonly source?: Source;
}

/**
 * Finds what hucre must be told. It fails on a chart's tab, and it fills in the whole rectangle up
 * to the furthest cell, empty or not, which could use up all memory.
 */
function survey(bytes: Uint8Array): { range: string | undefined; isChart: boolean[] } {
  let [unpacked, cells, lastRow, lastColumn, hasAddresses] = [0, 0, 0, 0, true];
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      checkLimit((unpacked += originalSize), MAX_UNPACKED_BYTES, "bytes when unpacked");
      return /^xl\/(?:_rels\/)?work/.test(name);
    },
  });
  const parts = Object.values(files).map((file) => strFromU8(file));
  for (const xml of parts) {
    let [rows, columns] = [0, 0];
    for (const [tag] of xml.matchAll(/<(?:\w+:)?c(?:\s[^<>]*[^<>/])?>/g)) {
      const address = /\sr=["'](\w+)/.exec(tag)?.[1];
      const { row, col } = parseCellRef(address ?? "A1");
      [rows, columns] = [Math.max(rows, row + 1), Math.max(columns, col + 1)];
      hasAddresses &&= address !== undefined;
    }
    checkLimit((cells += rows * columns), MAX_CELLS, "cells, counting empty ones");
    [lastRow, lastColumn] = [Math.max(lastRow, rows), Math.max(lastColumn, columns)];
  }
  const ids = (tag: RegExp) =>
    parts.flatMap((xml) => xml.match(tag) ?? []).map((one) => /\bid=["'](.+?)["']/i.exec(one)?.[1]);
  const worksheets = ids(/<Relationship\s[^<>]*\/worksheet["'][^<>]*>/g);
  return {
    range: hasAddresses && cells > 0 ? `A1:${colToLetter(lastColumn - 1)}${lastRow}` : undefined,
    isChart: ids(/<(?:\w+:)?sheet\s[^<>]*>/g).map((id) => !worksheets.includes(id)),
  };
}

function cellText(value: CellValue): string {
  if (value instanceof Date) return isNaN(+value) ? "#DATE!" : value.toISOString().slice(0, 10);
  // Formulas leave noise past the 15 digits that a spreadsheet shows.
  return String(typeof value === "number" ? Number(value.toPrecision(15)) : (value ?? "")).trim();
}

function contentOf({ name: sheet, rows, cells }: Sheet): Pick<Tab, "isEmpty" | "source"> {
  const texts = new Map<number, string[]>();
  for (const [row, values] of rows.entries()) {
    const shown = values.map((value, column) =>
      value === null && cells?.get(`${row},${column}`)?.type === "formula"
        ? UNSAVED_FORMULA
        : cellText(value),
    );
    shown.length = shown.findLastIndex(Boolean) + 1;
    checkLimit(shown.length, MAX_COLUMNS, "columns");
    if (shown.length > 0) texts.set(row + 1, shown);
  }
  const source = cellSource(texts, (line, column) => {
    const where = `sheet ${quote(sheet)}, cell ${colToLetter(column - 1)}${line}`;
    return { where, sheet, line, column };
  });
  return { source, isEmpty: texts.size === 0 };
}

export async function openWorkbook(bytes: Uint8Array): Promise<Tab[]> {
  try {
    const { range, isChart } = survey(bytes);
    const tabs: Tab[] = [];
    const { sheets } = await readXlsx(bytes, {
      range,
      sheets({ name, hidden, veryHidden }, index) {
        tabs.push({ name, isHidden: hidden === true || veryHidden === true });
        return !isChart[index];
      },
    });
    const contents = new Map(sheets.map((sheet) => [sheet.name, contentOf(sheet)]));
    return tabs.map((tab) => ({ ...tab, ...contents.get(tab.name) }));
  } catch (error) {
    if (error instanceof BowlingError) throw error;
    const message = `the file can't be read as an .xlsx workbook: ${(error as Error).message}`;
    throw new BowlingError("invalid-file", message);
  }
}
