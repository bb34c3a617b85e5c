// What a row says that a league needs: the place in the line-up, the handicap, and who was absent.
import type { Collector } from "../games/collector.js";
import { addStatus, type Entry } from "../games/entry.js";
import { filled, flagOf, label, type Row, unreadable, wholeNumber } from "../rows/cells.js";
import type { Columns } from "./header.js";
import type { Single } from "./titles.js";

type Status = Entry["status"];
/** What a cell says of its game. If it can't be read, this is what it should have held. */
type Meaning = (text: string) => Partial<Entry> | string;

/** League software writes an absent, blind or vacant score as a140, b140 or v120. */
const MARKED_SCORE = /^([abvs]) ?(\d{2,3})$|^(\d{2,3}) ?\(?([abvs]|abs|blind|sub)\)?$/i;
const STATUS_WORD = /^(?:abs|absent(?:ee)?|blind|vacant|vacancy|sub(?:stitute)?(?: for .*)?)\.?$/i;
const MARKED_NAME = /^(.*?) ?\((abs|absent|blind|vacant|sub|substitute)\)$/i;
const PLACEHOLDER = /^(?:absent(?:ee)?|blind|vacant|vacancy)(?: ?\d+)?$/i;
const STATUSES: Record<string, Status> = { a: "blind", b: "blind", v: "vacant", s: "substitute" };

const statusOf = (word: string | undefined) => STATUSES[word?.[0]?.toLowerCase() ?? ""];

/** A score's cell, parted into the score and the mark on it. Either may be missing. */
export function splitScore(text = "-"): { score?: string; status?: Status } {
  const [, before, first, second, after] = MARKED_SCORE.exec(text) ?? [];
  if (before ?? after) return { score: first ?? second, status: statusOf(before ?? after) };
  if (/^(?:dnb|dnp|bye|forfeit|[-–—]+)\.?$/i.test(text)) return {};
  return STATUS_WORD.test(text) && !/^s/i.test(text) ? { status: statusOf(text) } : { score: text };
}

/** A name without its mark, such as "(sub)". "Vacant" is a mark and no name. */
export function splitMarkedName(name: string): { bowler: string | null; status?: Status } {
  if (PLACEHOLDER.test(name)) return { bowler: null, status: statusOf(name) };
  const [, bare = name, mark] = MARKED_NAME.exec(name) ?? [];
  return { bowler: bare || null, status: statusOf(mark) };
}

function within(text: string, min: number, max: number): number | undefined {
  const value = wholeNumber(text) ?? NaN;
  return value >= min && value <= max ? value : undefined;
}

/** Leagues drop the fraction. "bk150" is an average from last season's book. */
function pins(text: string, field: "enteringAverage" | "handicap", min: number) {
  const value = within(text.replace(/^[a-z]{1,2} ?|[.,]\d+$/gi, ""), min, 450);
  if (value !== undefined) return { [field]: value };
  return /\d|#/.test(text) ? "a number of pins" : {};
}

function flag(text: string, status: Status) {
  const isSet = STATUS_WORD.test(text) || flagOf(text);
  return isSet === undefined ? "yes or no" : { status: isSet ? status : undefined };
}

const MEANINGS: Partial<Record<Single, Meaning>> = {
  game: (text) => ({ gameNumber: within(text.replace(/^g\D*/i, ""), 1, 9999) }),
  position: (text) => ({ position: within(text, 1, 99) }),
  // A new bowler's average is written as 0.
  average: (text) => (wholeNumber(text) === 0 ? {} : pins(text, "enteringAverage", 1)),
  handicap: (text) => pins(text, "handicap", -450),
  vacant: (text) => flag(text, "vacant"),
  blind: (text) => flag(text, "blind"),
  substitute: (text) => flag(text, "substitute"),
  subFor: (text) => (flagOf(text) === false ? {} : { status: "substitute" }),
  status: (text) => ({ status: statusOf(STATUS_WORD.exec(text)?.[0]) }),
  note: (text) => ({ status: statusOf(STATUS_WORD.exec(text)?.[0]) }),
  gameType: (text) => (/^baker(?![\w'’])/i.test(text) ? { frameBowlers: [] } : {}),
  frameBowlers: (text) => ({ frameBowlers: text === "|" ? [] : label(text)?.split("|") }),
};

/** Fills in an entry from its row. A cell that can't be read costs a warning, not the game. */
export function leagueCellReader(columns: Columns, out: Collector) {
  const kinds = (Object.keys(MEANINGS) as Single[]).filter((kind) => columns[kind] !== undefined);
  return (cells: Row, entry: Entry): void => {
    for (const kind of kinds) {
      const cell = filled(cells, columns[kind]);
      const meaning = cell ? MEANINGS[kind]!(cell.text) : {};
      if (typeof meaning === "string") {
        out.warn(
          "skipped",
          cell!.at,
          `${unreadable(cell!, meaning).cause}, so the cell isn't used`,
        );
      } else if ("status" in meaning) addStatus(entry, meaning.status);
      else Object.assign(entry, meaning);
    }
  };
}
