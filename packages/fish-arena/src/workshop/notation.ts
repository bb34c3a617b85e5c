import type { Action, Position } from "@x/fish-tree";

export function spell(...positions: readonly Position[]): string {
  return positions.map(([row, column]) => `[${row}, ${column}]`).join(" ");
}

export function spellMove(action: Action): string {
  return action ? `${spell(action[0])} to ${spell(action[1])}` : "skip";
}
