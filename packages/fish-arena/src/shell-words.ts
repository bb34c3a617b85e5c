function quote(word: string): string {
  if (/^[\w./:@+,-]+$/.test(word)) return word;
  // Double quotes keep a word that has single ones readable, as a quoted command does.
  if (word.includes("'") && !/["$`\\!]/.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** Words as they must be typed for a POSIX shell to pass them on unchanged. */
export const shellWords = (...words: (string | number)[]) => words.map(String).map(quote).join(" ");
