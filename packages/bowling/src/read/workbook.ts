// Excel workbooks. This module and its libraries are loaded only when there is one to read.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { BowlingError, quote } from "../error.js";
import { UNSAVED_FORMULA } from "./cells.js";
import { checkLimit, MAX_CELLS, MAX_LINES, MAX_UNPACKED_BYTES } from "./limits.js";
import { gridSource, type Source } from "./source.js";

const LETTERS = 26;

function columnName(column: number): string {
  const rest = Math.floor((column - 1) / LETTERS);
  return (rest > 0 ? columnName(rest) : "") + String.fromCharCode(65 + ((column - 1) % LETTERS));
}

function columnNumber(name: string): number {
  let column = 0;
  for (let i = 0; i < name.length; i++) column = column * LETTERS + name.charCodeAt(i) - 64;
  return column;
}

/** The reader fills in the whole rectangle, so one far-off cell could use up all memory. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, name, row, empty] of xml.matchAll(
    /\sr\s*=\s*["']([^"'\d]{0,99})(\d+)["'][^<>]{0,200}?(\/?)>/g,
  )) {
    checkLimit(Number(row), MAX_LINES, "rows", "a worksheet");
    if (empty || !name) continue;
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(name));
  }
  return rows * columns;
}

/** The reader takes errors and formulas without a result for empty cells. As text, they show. */
function showHiddenFaults(xml: string): string {
  return xml
    .replace(/(<c [^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*>(?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      `<c $1 t="str"><v>${UNSAVED_FORMULA}</v></c>`,
    );
}

/** The workbook's XML, checked against the limits, in an archive of its own. */
function prepare(bytes: Uint8Array): ArrayBuffer {
  let [unpacked, cells] = [0, 0];
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/.*\.(?:xml|rels)$/.test(name)) return false;
      checkLimit((unpacked += originalSize), MAX_UNPACKED_BYTES, "bytes when unpacked");
      return true;
    },
  });
  if (!("xl/workbook.xml" in files)) throw new Error("it is some other kind of zip archive");
  for (const [name, content] of Object.entries(files)) {
    const xml = strFromU8(content);
    if (!xml.includes("sheetData")) continue;
    checkLimit((cells += cellsSpanned(xml)), MAX_CELLS, "cells, counting empty ones");
    files[name] = strToU8(showHiddenFaults(xml));
  }
  return zipSync(files, { level: 0 }).buffer;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return isNaN(+value) ? "#DATE!" : value.toISOString().slice(0, 10);
  // Formulas leave noise past the 15 digits that a spreadsheet shows.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "string" ? value : typeof value === "boolean" ? String(value) : "";
}

export async function openWorkbook(bytes: Uint8Array): Promise<Map<string, Source>> {
  let sheets;
  try {
    sheets = await readWorkbook(prepare(bytes));
  } catch (error) {
    if (error instanceof BowlingError) throw error;
    const message = `the file can't be read as an .xlsx workbook: ${(error as Error).message}`;
    throw new BowlingError("invalid-file", message);
  }
  return new Map(
    sheets.map(({ sheet, data }) => {
      const rows = data.map((cells) => cells.map(cellText));
      const source = gridSource(rows, (line, column) => {
        const where = `sheet ${quote(sheet)}, cell ${columnName(column)}${line}`;
        return { where, sheet, line, column };
      });
      return [sheet, source];
    }),
  );
}
