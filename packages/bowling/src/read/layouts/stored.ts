// The games, lanes and reports that this library writes as JSON.
import { BowlingError, isObject } from "../../error.js";
import { checkedGame } from "../../game.js";
import { type GameRecord, isAbsence, resultOf } from "../../record.js";
import { checkLimit, MAX_PROBLEMS } from "../contract/limits.js";
import type { FileReading, ReadGame, ReadWarning } from "../contract/result.js";
import { withDetails } from "../games/entry.js";
import type { Stored } from "../input/json.js";

export function readStored({ items, pathOf }: Stored): FileReading {
  const [records, errors, warnings]: [ReadGame[], BowlingError[], ReadWarning[]] = [[], [], []];
  for (const [index, value] of items.entries()) {
    const [path, item] = [pathOf(index), isObject(value) ? value : {}];
    try {
      const record: GameRecord = "version" in item ? { game: checkedGame(item, path) } : item;
      const { total } = resultOf(record, path);
      const game = record.game ? checkedGame(record.game, `${path}.game`) : null;
      const { bowler = null, date = null, recordedTotal = null } = record;
      const rules = game?.rules ?? record.rules ?? "ten-pin";
      records.push(withDetails({ bowler, date, game, recordedTotal, rules, line: null }, record));
      if (recordedTotal === null || [0, record.handicap].includes(recordedTotal - total)) continue;
      const message = `${path}: the recorded total is ${recordedTotal}, but the balls give ${total}`;
      warnings.push({ code: "mismatch", message });
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      checkLimit(errors.push(error), MAX_PROBLEMS, "bad rows");
    }
  }
  const rows = { header: 0, read: records.length, failed: errors.length, skipped: 0 };
  const tables = [{ layout: "stored", columns: [] }];
  const games = records.filter((record) => !isAbsence(record));
  return { games, records, errors, warnings, tables, skipped: [], rows };
}
