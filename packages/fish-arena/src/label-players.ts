/** The players' names, with the place in the list added to any that is shared. */
export function labelPlayers(names: readonly string[]): string[] {
  return names.map((name, index) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return isShared ? `${name} #${index + 1}` : name;
  });
}
