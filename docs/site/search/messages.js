// Finds the wording of messages in the source, so that a pasted message leads to its error's row.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { packages, root } from "../../../scripts/lib/workspace.js";
import { gameOf } from "../pages.js";

/** These folders hold pages, pictures and other text that is never a message. */
const NOT_MESSAGES = /[\\/](draw|screen|report|kernel|music)[\\/]/;

/** A string's fixed parts: a template has a gap for each value. */
function partsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (!ts.isTemplateExpression(node)) return [];
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text);
}

/** The code that stands nearest to a message within its function, if only one does. */
function codeNear(node, codes) {
  for (let around = node.parent; !ts.isSourceFile(around); around = around.parent) {
    const text = around.getText();
    const found = codes.filter((code) => text.includes(`"${code}"`));
    if (found.length === 1) return found[0];
    if (found.length > 1 || ts.isFunctionLike(around)) break;
  }
  return undefined;
}

/** Every phrase in one game's source, as `{ parts, code }`. */
export function messagesOf(game, codes) {
  const files = packages()
    .flatMap(({ folder }) =>
      readdirSync(join(folder, "src"), { recursive: true }).map((file) =>
        join(folder, "src", file),
      ),
    )
    .filter((path) => path.endsWith(".ts") && !NOT_MESSAGES.test(relative(root, path)))
    .filter((path) => (gameOf(relative(root, path)) ?? game) === game);
  const messages = [];
  const visit = (node) => {
    const parts = partsOf(node);
    const phrase = parts.join("");
    if (/[a-z]{2}/.test(phrase) && phrase.includes(" ") && !/<\/|\n/.test(phrase)) {
      messages.push({ parts, code: codeNear(node, codes) });
    }
    ts.forEachChild(node, visit);
  };
  for (const path of files) {
    visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true));
  }
  return messages;
}
