import type { PlayerFactory } from "@x/fish-player-api";
import {
  greedyPlayer,
  levelPlayer,
  minimaxPlayer,
  randomPlayer,
  searchPlayer,
} from "@x/fish-player-api/players";
import type { BuiltIn } from "./player-source.js";

export function builtInFactory(source: BuiltIn): PlayerFactory {
  switch (source.kind) {
    case "random":
      return ({ seed }) => randomPlayer({ seed });
    case "greedy":
      return () => greedyPlayer();
    case "minimax":
      return () => minimaxPlayer({ depth: source.depth });
    case "level":
      return ({ seed }) => levelPlayer({ level: source.level, seed });
    case "search":
      return ({ seed }) => searchPlayer({ seed, thinkMs: source.thinkMs });
  }
}
