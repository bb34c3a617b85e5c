// Where a session can stand, and what the screen shows at each stage.
import type { Round } from "../game/round.js";
import {
  type Command,
  type Control,
  describeCommands,
  describeMoves,
  type KeyBindings,
} from "../model/bindings.js";
import type { Choices, MenuRow } from "../model/choices.js";
import { ranksByTime, tableName } from "../model/high-scores.js";
import type { Controls, Dialog } from "../screen/view.js";
import type { SettingsEditor } from "./settings-editor.js";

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
    Settings: "Keys and handling",
    "Save and quit": "Go on next time",
  },
  confirm: { No: "Keeps this game", Yes: "Drops this game" },
};

type Menu = keyof typeof MENUS;
export type MenuItem = { [Name in Menu]: keyof (typeof MENUS)[Name] }[Menu];

export type Stage =
  | { readonly kind: "welcome"; readonly row: MenuRow; readonly choices: Choices }
  | { readonly kind: "offer" | "paused"; readonly chosen: MenuItem }
  | {
      readonly kind: "confirm";
      readonly chosen: MenuItem;
      readonly asked: MenuItem;
      readonly back: Stage;
    }
  | { readonly kind: "settings"; readonly editor: SettingsEditor; readonly back: Stage }
  | { readonly kind: "playing" }
  | { readonly kind: "result"; readonly rank: number | null }
  | { readonly kind: "initials"; readonly rank: number; readonly name: string };

const enter = (label: string): Control => ({ keys: "Enter", label });

export function menuItems(kind: Menu): MenuItem[] {
  return Object.keys(MENUS[kind]) as MenuItem[];
}

/** Whether a menu's item would throw away something that the player has played for. */
export function discards(item: MenuItem, { game, choices }: Round): boolean {
  if (game.placed === 0) return false;
  if (item === "New game") return true;
  if (choices.mode === "practice") return false;
  return item === "Restart" || (item === "End game" && !countsUnfinished(choices));
}

function countsUnfinished(choices: Choices): boolean {
  return (
    choices.mode !== "versus" && choices.mode !== "practice" && !ranksByTime(tableName(choices))
  );
}

/** The commands that work. While a top-ten score waits for its initials, none can lose it. */
export function commandsAt(stage: Stage, { mode }: Choices): Command[] {
  const undo: Command[] = mode === "practice" ? ["undo"] : [];
  const hint: Command[] = mode === "practice" ? ["hint"] : [];
  switch (stage.kind) {
    case "welcome":
    case "offer":
    case "confirm":
      return ["mute", "quit"];
    case "playing":
      return ["pause", "mute", "restart", "quit", ...undo, ...hint];
    case "paused":
      return ["pause", "mute", "restart", "quit"];
    case "result":
      return stage.rank === null ? ["mute", "restart", "quit", ...undo] : ["mute"];
    case "settings":
    case "initials":
      return [];
  }
}

export function controlsAt(
  stage: Stage,
  choices: Choices,
  keys: KeyBindings,
  muted: boolean,
): Controls {
  const commands = describeCommands(keys, commandsAt(stage, choices), {
    mute: muted ? "Unmute" : undefined,
    pause: stage.kind === "paused" ? "Resume" : undefined,
    restart: choices.mode === "practice" ? "Retry" : undefined,
  });
  if (stage.kind === "result") return { moves: [enter("Continue")], commands };
  if (stage.kind !== "initials") return { moves: describeMoves(keys), commands };
  const typing = [
    { keys: "A-Z 0-9", label: "Type" },
    { keys: "Backspace", label: "Erase" },
  ];
  return { moves: [...typing, enter("Save")], commands };
}

function hintFor(item: MenuItem, choices: Choices): string {
  if (item === "End game" && !countsUnfinished(choices)) return "Gives this one up";
  return { ...MENUS.offer, ...MENUS.paused, ...MENUS.confirm }[item];
}

export function dialogAt(stage: Stage, round: Round): Dialog | null {
  switch (stage.kind) {
    case "playing":
      return null;
    case "welcome":
      return {
        ...stage,
        choices: { ...stage.choices, rules: round.choices.rules },
        controls: [
          { keys: "Arrows", label: "Choose" },
          enter(stage.row === "settings" ? "Open" : "Play"),
        ],
      };
    case "offer":
    case "paused":
    case "confirm":
      return {
        kind: "menu",
        title:
          stage.kind === "confirm"
            ? `${stage.asked}?`
            : stage.kind === "offer"
              ? "Saved game"
              : "Paused",
        items: menuItems(stage.kind),
        chosen: stage.chosen,
        hint: hintFor(stage.chosen, round.choices),
        controls: [{ keys: "Up Down", label: "Choose" }, enter("Select")],
      };
    case "settings":
      return stage.editor.dialog();
    case "result":
      return { ...stage, results: round.results(), controls: [enter("Continue")] };
    case "initials":
      return { ...stage, figure: round.results()[0]!.figure, controls: [enter("Save")] };
  }
}
