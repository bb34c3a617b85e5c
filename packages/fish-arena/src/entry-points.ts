// These paths hold from this file, from `dist/`, and from a bundle of all the packages.
export const BOT_HOST = new URL("../dist/fish-bot-host.js", import.meta.url);
export const BOT_HOOKS = new URL("../dist/fish-bot-hooks.js", import.meta.url);
export const MATCH_JOB = new URL("../dist/fish-match-job.js", import.meta.url);
