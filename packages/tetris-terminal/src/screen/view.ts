import type { Piece } from "@x/tetris-engine";
import type { Control } from "../model/bindings.js";
import type { Choices } from "../model/choices.js";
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
  readonly kind: "spin" | "clear" | "streak" | "news" | "detail";
}

/** A game, as it looks at one moment. */
export interface GameView {
  readonly rows: readonly string[];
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
}

export interface ScoresView {
  readonly table: string;
  readonly scores: readonly HighScore[];
  /** The place to pick out, from 1. */
  readonly highlight: number | null;
}

export type Outcome = "won" | "lost" | "ended";

/** A message inside the Tetris window. Its `controls` are the keys that answer it. */
export type Dialog = { readonly controls: readonly Control[] } & (
  | { readonly kind: "welcome"; readonly choices: Choices; readonly row: keyof Choices }
  | {
      readonly kind: "menu";
      readonly title: string;
      readonly items: readonly string[];
      readonly chosen: string;
      readonly hint: string;
    }
  | {
      readonly kind: "result";
      readonly outcome: Outcome;
      readonly result: Figure;
      readonly rank: number | null;
    }
  | {
      readonly kind: "initials";
      readonly result: Figure;
      readonly rank: number;
      readonly name: string;
    }
);

/** Everything that the screen shows. */
export interface View {
  /** The words along the top of the outer frame. */
  readonly title: readonly string[];
  readonly game: GameView;
  readonly controls: Controls;
  readonly scores: ScoresView;
  readonly dialog: Dialog | null;
  /** Trouble with a file, shown along the bottom of the outer frame. */
  readonly notice: string | null;
}
