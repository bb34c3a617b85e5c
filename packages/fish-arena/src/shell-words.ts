const quote = (word: string) =>
  /^[\w./:@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Words as they must be typed for a POSIX shell to pass them on unchanged. */
export const shellWords = (...words: (string | number)[]) => words.map(String).map(quote).join(" ");
