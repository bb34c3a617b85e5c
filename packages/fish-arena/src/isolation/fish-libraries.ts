/** Whether an import names a library that a bot may borrow from the arena. */
export const isFishLibrary = (specifier: string) =>
  /^@x\/fish-(tree|player-api)(\/|$)/.test(specifier);
