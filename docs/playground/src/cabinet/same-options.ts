import type { StoredOptions } from "@x/tetris-engine";

interface Storable {
  snapshot(): { readonly options: Pick<StoredOptions, "seed"> };
}

const optionsOf = (game: Storable) => JSON.stringify({ ...game.snapshot().options, seed: 0 });

/** Refuses a saved game or match that began in another way than the one that the menus give. */
export function checkSameOptions(saved: Storable, chosen: Storable): void {
  if (optionsOf(saved) !== optionsOf(chosen)) throw new Error("its game doesn't fit its settings");
}
