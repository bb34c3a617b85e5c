import { minimaxPlayer } from "@x/fish-player-api/players";
import { runGame } from "@x/fish-player-api/referee";
import { COLORS, uniformBoard, type UniformBoardOptions } from "@x/fish-tree";
import { InputError } from "../io.js";
import { defineHarness, fields } from "./harness.js";

function parseEntrant(json: unknown, seat: number) {
  const [name, depth, ...more] = Array.isArray(json) ? (json as unknown[]) : [];
  try {
    if (typeof name !== "string" || more.length > 0) throw new InputError("expected [name, depth]");
    return { name, player: minimaxPlayer({ depth: depth as number }) };
  } catch (error) {
    throw new InputError(`players[${seat}]: ${(error as Error).message}`);
  }
}

export const xref = defineHarness(
  "xref",
  "Referees a game between minimax players on a full board, and names the winners.",
  '{"row":4,"column":3,"fish":2,"players":[["one",1],["two",2]]}',
  async (json) => {
    const { row, column, fish, players } = fields(json, "row", "column", "players", "fish");
    if (!Array.isArray(players) || players.length < 2 || players.length > COLORS.length) {
      throw new InputError("players: expected 2 to 4 pairs of [name, depth]");
    }
    for (const [name, value] of Object.entries({ row, column, fish })) {
      if (!Number.isInteger(value)) throw new InputError(`${name}: expected a whole number`);
    }
    const entrants = players.map(parseEntrant);
    const { winners } = await runGame({
      players: entrants.map(({ player }) => player),
      board: uniformBoard({ rows: row, columns: column, fish } as UniformBoardOptions),
      timeLimitMs: Infinity,
    });
    return winners.map((color) => entrants[COLORS.indexOf(color)]!.name).sort();
  },
);
