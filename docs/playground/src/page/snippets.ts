// The code beside each game is a file in snippets/, so the compiler holds it to the libraries.
import { element } from "./dom.js";

const SOURCES = import.meta.glob<string>("../snippets/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Splitting on this gives plain text, then one slot for each group, over and over. */
const TOKEN =
  /(\/\/.*)|("[^"]*")|\b(await|const|for|from|function|if|import|let|new|of|while)\b|(\w+(?=\())/;
const KINDS = ["", "comment", "string", "keyword", "call"];

function highlight(source: string): HTMLElement[] {
  return source
    .split(TOKEN)
    .flatMap((text, index) =>
      text ? [element("span", { className: KINDS[index % KINDS.length] }, text)] : [],
    );
}

export function showSnippets(): void {
  for (const block of document.querySelectorAll<HTMLElement>("[data-snippet]")) {
    const source = SOURCES[`../snippets/${block.dataset.snippet!}.ts`]!;
    block.append(element("code", {}, ...highlight(source)));
  }
}
