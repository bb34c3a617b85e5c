import type { Piece } from "@x/tetris-engine";
import type { Control } from "../model/bindings.js";
import type { Choices, MenuRow } from "../model/choices.js";
import type { HighScore } from "../model/high-scores.js";

export type Shape = Pick<Piece, "type" | "cells">;

export interface Controls {
  readonly moves: readonly Control[];
  readonly commands: readonly Control[];
}

export interface Figure {
  readonly label: string;
  readonly text: string;
}

export interface Callout {
  readonly text: string;
  readonly kind: "spin" | "clear" | "streak" | "attack" | "news" | "detail";
}

/** A game, as it looks at one moment. */
export interface GameView {
  readonly rows: readonly string[];
  /** The locked cells above the field, top row first. */
  readonly hiddenRows: readonly string[];
  /** Whether a new piece appears above the field. */
  readonly spawnsAbove: boolean;
  readonly active: Piece | null;
  readonly ghost: Piece | null;
  /** The rows just cleared, y up, and how far their flash has got, from 0 to 1. */
  readonly flash: { readonly rows: readonly number[]; readonly progress: number } | null;
  readonly previews: number;
  readonly next: readonly Shape[];
  /** Null under rules without a hold. */
  readonly hold: { readonly piece: Shape | null; readonly usable: boolean } | null;
  readonly figures: readonly Figure[];
  readonly callouts: readonly Callout[];
  /** The seconds left before the start. */
  readonly countdown?: number;
  /** Where the next pieces could go, in order. */
  readonly hint?: readonly Shape[];
}

/** One side of a match. */
export interface SeatView extends GameView {
  readonly name: string;
  /** The rows of garbage that the next lock could bring up, and those still on their way. */
  readonly garbage: { readonly ready: number; readonly coming: number };
}

/** What is in play: one game, or the two sides of a match. */
export type Playfields =
  | { readonly game: GameView; readonly opponent?: undefined }
  | { readonly game: SeatView; readonly opponent: SeatView };

export interface ScoresView {
  readonly table: string;
  readonly scores: readonly HighScore[];
  /** The place to pick out, from 1. */
  readonly highlight: number | null;
}

/** How a game ended for one player. */
export interface Result {
  readonly heading: string;
  readonly tone: "success" | "warning" | "strong";
  /** The figure that counts. */
  readonly figure: Figure;
  readonly details: readonly Figure[];
}

/** A line of the settings screen. */
export interface SettingsRow {
  readonly label: string;
  readonly values: readonly string[];
  readonly group: "keys" | "handling" | "exits";
}

/** A message over the game. Its `controls` are the keys that answer it. */
export type Dialog = { readonly controls: readonly Control[] } & (
  | { readonly kind: "welcome"; readonly choices: Choices; readonly row: MenuRow }
  | {
      readonly kind: "menu";
      readonly title: string;
      readonly items: readonly string[];
      readonly chosen: string;
      readonly hint: string;
    }
  | {
      readonly kind: "result";
      /** One for each field. */
      readonly results: readonly Result[];
      readonly rank: number | null;
    }
  | {
      readonly kind: "initials";
      readonly figure: Figure;
      readonly rank: number;
      readonly name: string;
    }
  | {
      readonly kind: "settings";
      readonly rows: readonly SettingsRow[];
      readonly row: number;
      readonly column: number;
      readonly help: string;
    }
);

/** A window of text in place of the top ten, for a mode that has none. */
export interface Notes {
  readonly title: string;
  readonly lines: readonly string[];
  readonly highlight: number | null;
}

/** Everything that the screen shows. */
export type View = Playfields & {
  /** The words along the top of the outer frame. */
  readonly title: readonly string[];
  readonly controls: Controls;
  readonly panel: ScoresView | Notes;
  readonly dialog: Dialog | null;
};
