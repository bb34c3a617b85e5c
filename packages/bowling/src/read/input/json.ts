// JSON objects: this library's stored games, lanes and reports, and other programs' rows.
import { BowlingError, isObject } from "../../error.js";
import { openStored } from "../../game.js";
import { parseLane } from "../../lane/lane.js";
import { laneRecords } from "../../lane/series.js";
import { tidy } from "../../record.js";
import { checkLimit, MAX_CELLS, MAX_COLUMNS, MAX_GAMES } from "../contract/limits.js";
import { cellSource, type Source, textSource } from "../rows/source.js";

/** Games or records in one of this library's own formats. */
export interface Stored {
  readonly items: readonly unknown[];
  readonly pathOf: (index: number) => string;
}

const STARTS_OBJECTS = /^\s*(?:(?:\/\/|#|```).*\n\s*){0,50}(?:\[\s*)?\{\s*["}]/;

/** V8 gives the fault's position, or else quotes the ten characters on each side of it. */
function faultOffset(text: string, message: string): number {
  const position = /position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const [, token, isCut, around] =
    /token '(.)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  if (!token || !around) return text.trimEnd().length;
  return Math.max(0, text.indexOf(around) + (isCut ? 10 : around.indexOf(token)));
}

/** One value, or one to a line. */
function parseValues(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    try {
      return text.match(/\S.*/g)!.map((line): unknown => JSON.parse(line));
    } catch {
      const { message } = error as Error;
      const { where, ...place } = textSource(text).placeAt(faultOffset(text, message));
      throw new BowlingError("invalid-json", `${where}: not JSON (${tidy(message)})`, place);
    }
  }
}

/** Deeper than frames of balls, nothing is a game. */
function cellText(value: unknown, depth = 0): string {
  if (Array.isArray(value) && depth < 2) {
    return `[${value.map((inner) => cellText(inner, depth + 1)).join(",")}]`;
  }
  if (typeof value === "object" || value === undefined) return value ? "(an object)" : "";
  return typeof value === "string" ? value.trim() : JSON.stringify(value);
}

/** Other programs' objects are the rows of a table, and their keys its titles. */
function openList(items: readonly unknown[], path: string): Stored | Source {
  checkLimit(items.length, MAX_GAMES, "games");
  const objects = items.map((item) => (isObject(item) ? item : { value: item }));
  const isOurs = (item: Record<string, unknown>) =>
    ("version" in item && "rules" in item) || isObject(item.game) || "recordedTotal" in item;
  if (objects.some(isOurs)) return { items, pathOf: (index) => `${path}[${index}]` };
  const keys = [...new Set(objects.flatMap(Object.keys))];
  checkLimit(keys.length, MAX_COLUMNS, "keys");
  checkLimit(keys.length * items.length, MAX_CELLS, "cells");
  const rows = [keys, ...objects.map((object) => keys.map((key) => cellText(object[key])))];
  const source = cellSource(new Map(rows.entries()), (row, column) => ({
    where: `${path}[${row - 1}].${keys[column - 1] ?? ""}`,
  }));
  return { ...source, isExport: true };
}

/** Opens JSON objects, which comments or a code fence may surround. Other text gives undefined. */
export function openJson(text: string): Stored | Source | undefined {
  if (!STARTS_OBJECTS.test(text)) return undefined;
  const value = parseValues(
    text.replace(/^[ \t]*(?:\/\/|#|```).*/gm, (line) => " ".repeat(line.length)),
  );
  if (!isObject(value)) return openList(value as unknown[], "");
  if ("version" in value) openStored(value, "file");
  if (Array.isArray(value.games)) return openList(value.games, "games");
  if (!("version" in value)) return openList([value], "");
  if (!("bowlers" in value)) return { items: [value], pathOf: () => "game" };
  const items = laneRecords(parseLane(value));
  return { items, pathOf: () => "lane" };
}
