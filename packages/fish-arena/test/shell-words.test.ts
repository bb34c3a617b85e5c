import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { shellWords } from "../src/shell-words.js";
import { hasShell } from "./bots.js";

it.runIf(hasShell)("quotes words so that a shell passes them on unchanged", () => {
  const word = fc.string({ unit: fc.constantFrom(..."a '\"$`\\!*~#;é\n"), maxLength: 4 });
  const words = fc.sample(word, 500);
  const printed = execFileSync("sh", ["-c", shellWords("printf", "%s|", ...words)]);
  expect(String(printed).split("|")).toEqual([...words, ""]);
});

it("keeps a command within a command readable", () => {
  expect(shellWords("check", "exec:python3 'my bot.py'")).toBe(`check "exec:python3 'my bot.py'"`);
});
