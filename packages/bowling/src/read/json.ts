// JSON objects: this library's stored games, lanes and reports, and other programs' rows.
import { BowlingError, isObject } from "../error.js";
import { checkedGame, follow, openStored } from "../game.js";
import { parseLane } from "../lane/lane.js";
import { type GameRecord, resultOf, tidy } from "../record.js";
import { resolveRules } from "../rules.js";
import { checkLimit, MAX_CELLS, MAX_COLUMNS, MAX_GAMES, MAX_PROBLEMS } from "./limits.js";
import type { ReadGame, ReadResult, ReadWarning } from "./result.js";
import { gridSource, type Source, textSource } from "./source.js";

/** The text with its comment lines and code fences blanked out, if the rest is JSON objects. */
export function asJson(text: string): string | undefined {
  if (!/^\s*(?:(?:\/\/|#|```).*[\r\n]\s*){0,50}(?:\[\s*)?\{\s*["}]/.test(text)) return undefined;
  return text.replace(/^[ \t]*(?:\/\/|#|```).*/gm, (line) => " ".repeat(line.length));
}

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
      return text.match(/\S[^\r\n]*/g)!.map((line): unknown => JSON.parse(line));
    } catch {
      const { message } = error as Error;
      const at = faultOffset(text, message);
      const { where, ...place } = textSource(text).placeAt(at);
      throw new BowlingError("invalid-json", `${where}: not JSON (${tidy(message)})`, place);
    }
  }
}

function storedRecord(item: Record<string, unknown>, path: string): ReadGame {
  const record: GameRecord = "version" in item ? { game: checkedGame(item, path) } : item;
  resultOf(record, path);
  const game = record.game ? checkedGame(record.game, `${path}.game`) : null;
  const { bowler = null, date = null, recordedTotal = null } = record;
  const rules = game?.rules ?? resolveRules({ rules: record.rules }).name;
  const start = record.startsSeries === true && { startsSeries: true };
  return { bowler, date, game, recordedTotal, rules, line: null, ...start };
}

function readStored(items: readonly unknown[], pathOf: (index: number) => string): ReadResult {
  checkLimit(items.length, MAX_GAMES, "games");
  const [games, errors, warnings]: [ReadGame[], BowlingError[], ReadWarning[]] = [[], [], []];
  for (const [index, item] of items.entries()) {
    try {
      const record = storedRecord(isObject(item) ? item : {}, pathOf(index));
      games.push(record);
      const { game, recordedTotal } = record;
      const total = game && recordedTotal !== null ? follow(game).total() : recordedTotal;
      if (total === recordedTotal) continue;
      const message = `${pathOf(index)}: the recorded total is ${recordedTotal!}, but the balls give ${total!}`;
      warnings.push({ code: "mismatch", message });
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      checkLimit(errors.push(error), MAX_PROBLEMS, "bad rows");
    }
  }
  return { games, errors, warnings };
}

/** Deeper than frames of balls, nothing is a game. */
function cellText(value: unknown, depth = 0): string {
  if (Array.isArray(value) && depth < 2) {
    return `[${value.map((inner) => cellText(inner, depth + 1)).join(",")}]`;
  }
  if (value === null || value === undefined) return "";
  if (typeof value === "object") return "(an object)";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Other programs' objects are the rows of a table, and their keys its titles. */
function asTable(items: readonly unknown[], path: string): Source {
  const rows = items.map((item) => new Map(Object.entries(isObject(item) ? item : {})));
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  checkLimit(keys.length, MAX_COLUMNS, "keys");
  checkLimit(keys.length * rows.length, MAX_CELLS, "cells");
  const cells = rows.map((row) => keys.map((key) => cellText(row.get(key))));
  return gridSource([keys, ...cells], (row, column) => ({
    where: `${path}[${row - 2}].${keys[column - 1] ?? ""}`,
  }));
}

/** The games in our own formats, or a table to read. */
export function readJson(text: string): ReadResult | Source {
  const value = parseValues(text);
  const isOurs = (item: unknown) =>
    isObject(item) &&
    (("version" in item && "rules" in item) || isObject(item.game) || "recordedTotal" in item);
  if (Array.isArray(value)) {
    return value.some(isOurs) ? readStored(value, (index) => `[${index}]`) : asTable(value, "");
  }
  const object = value as Record<string, unknown>;
  if ("version" in object) openStored(object, "file");
  if (Array.isArray(object.games)) {
    const { games } = object;
    return games.some(isOurs) ? readStored(games, (i) => `games[${i}]`) : asTable(games, "games");
  }
  if (!("version" in object)) return asTable([object], "");
  if (!("bowlers" in object)) return readStored([object], () => "game");
  const records = parseLane(object).bowlers.map(({ name, game }) => ({ bowler: name, game }));
  return readStored(records, (seat) => `lane.bowlers[${seat}]`);
}
