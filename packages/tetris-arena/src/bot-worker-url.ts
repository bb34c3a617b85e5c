/** This file is directly in `src/`, so the path holds from there and from `dist/` alike. */
export const botWorkerUrl = () => new URL("../dist/tetris-bot.js", import.meta.url);
