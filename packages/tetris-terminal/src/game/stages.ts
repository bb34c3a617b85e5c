// Where a session can stand, and what the screen shows at each stage.
import {
  type Command,
  type Control,
  describeCommand,
  describeMoves,
  type KeyBindings,
} from "../model/bindings.js";
import type { Choices } from "../model/choices.js";
import { type HighScore, type HighScoreTables, withScore } from "../model/high-scores.js";
import type { Controls, Dialog, ScoresView } from "../screen/view.js";
import { outcomeOf, resultOf, scoreOf } from "./result.js";
import type { Round } from "./round.js";

/** Each menu's items, and the hint for each. */
const MENUS = {
  offer: {
    Continue: "Go on playing it",
    "New game": "Deletes this one",
    "Not now": "Keeps it for later",
  },
  paused: {
    Resume: "Back to the game",
    Restart: "Drops this game",
    "End game": "Counts your score",
    "Save and quit": "Go on next time",
  },
};

export type MenuItem = keyof typeof MENUS.offer | keyof typeof MENUS.paused;

export type Stage =
  | { readonly kind: "welcome"; readonly row: keyof Choices }
  | { readonly kind: "offer" | "paused"; readonly chosen: MenuItem }
  | { readonly kind: "playing" }
  | { readonly kind: "result"; readonly rank: number | null }
  | { readonly kind: "initials"; readonly rank: number; readonly name: string };

const enter = (label: string): Control => ({ keys: "Enter", label });

export function menuItems(kind: keyof typeof MENUS): MenuItem[] {
  return Object.keys(MENUS[kind]) as MenuItem[];
}

/** The commands that work. While a top-ten score waits for its initials, none can lose it. */
export function commandsAt(stage: Stage): Command[] {
  switch (stage.kind) {
    case "welcome":
    case "offer":
      return ["mute", "quit"];
    case "playing":
    case "paused":
      return ["pause", "mute", "restart", "quit"];
    case "result":
      return stage.rank === null ? ["mute", "restart", "quit"] : ["mute"];
    case "initials":
      return [];
  }
}

export function controlsAt(stage: Stage, keys: KeyBindings, muted: boolean): Controls {
  const labels: Partial<Record<Command, string>> = {
    mute: muted ? "Unmute" : undefined,
    pause: stage.kind === "paused" ? "Resume" : undefined,
  };
  const commands = commandsAt(stage).map((command) =>
    describeCommand(keys, command, labels[command]),
  );
  if (stage.kind === "result") return { moves: [enter("Continue")], commands };
  if (stage.kind !== "initials") return { moves: describeMoves(keys), commands };
  const typing = [
    { keys: "A-Z 0-9", label: "Type" },
    { keys: "Backspace", label: "Erase" },
  ];
  return { moves: [...typing, enter("Save")], commands };
}

export function dialogAt(stage: Stage, round: Round): Dialog | null {
  switch (stage.kind) {
    case "playing":
      return null;
    case "welcome":
      return {
        ...stage,
        choices: round.choices,
        controls: [{ keys: "Arrows", label: "Choose" }, enter("Play")],
      };
    case "offer":
    case "paused":
      return {
        kind: "menu",
        title: stage.kind === "offer" ? "Saved game" : "Paused",
        items: menuItems(stage.kind),
        chosen: stage.chosen,
        hint: { ...MENUS.offer, ...MENUS.paused }[stage.chosen],
        controls: [{ keys: "Up Down", label: "Choose" }, enter("Select")],
      };
    case "result":
      return {
        ...stage,
        outcome: outcomeOf(round.game),
        result: resultOf(round),
        controls: [enter("Continue")],
      };
    case "initials":
      return { ...stage, result: resultOf(round), controls: [enter("Save")] };
  }
}

/** The round's top ten. It picks out the score being named, or else the `latest` to be entered. */
export function scoresAt(
  stage: Stage,
  round: Round,
  tables: HighScoreTables,
  latest: HighScore | null,
): ScoresView {
  const { table } = round;
  const entry = stage.kind === "initials" ? scoreOf(round.game, stage.name.padEnd(3, "_")) : latest;
  const shown = stage.kind === "initials" ? withScore(tables, table, entry!) : tables;
  const scores = shown[table] ?? [];
  const index = scores.findIndex(
    ({ name, score, timeMs }) =>
      name === entry?.name && score === entry.score && timeMs === entry.timeMs,
  );
  return { table, scores, highlight: index < 0 ? null : index + 1 };
}
