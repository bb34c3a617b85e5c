// The pages that typedoc wrote, as trees that the later steps read and change.
import { readFileSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "node-html-parser";
import { ReflectionKind } from "typedoc";

/** A row with more characters or columns than this is too wide for a phone, and is a card there. */
const PHONE_ROW = 60;
const PHONE_COLUMNS = 4;

export const gameOf = (text) => /bowling|tetris|fish/i.exec(text)?.[0].toLowerCase();
export const textOf = (element) => element.structuredText.replace(/\s+/g, " ").trim();

/** The address of `url`, which starts at the site's root, as seen from `page`. */
export const from = (page, url) => posix.relative(posix.dirname(page.url), url);

/** The path that a program imports a module by. */
export const importPath = (module) =>
  module.parent.isProject() ? module.name : `${module.parent.name}/${module.name}`;

/** A guide or a README has a title of its own. A subpath's is the path to import. */
function giveOneTitle({ model, content }) {
  const title = content.querySelector(".tsd-page-title");
  if (model.isDocument() || (model.isDeclaration() && model.readme)) title.remove();
  else if (model.kind === ReflectionKind.Module) {
    title.querySelector("h1").textContent = importPath(model);
  }
}

/** An example's result moves to the next line whole, when its own line is full. */
function markResults({ content }) {
  for (const span of content.querySelectorAll("pre span")) {
    if (span.text.startsWith("// =>")) span.classList.add("result");
  }
}

function labelTables({ content }) {
  for (const table of content.querySelectorAll("table")) {
    const [head, ...rows] = table.querySelectorAll("tr");
    const columns = head.children.length;
    const hasLongRow = [head, ...rows].some((row) => textOf(row).length >= PHONE_ROW);
    if (columns < 3 || (columns <= PHONE_COLUMNS && !hasLongRow)) continue;
    table.classList.add("cards");
    for (const row of rows) {
      row.children.forEach((cell, at) =>
        cell.setAttribute("data-label", textOf(head.children[at])),
      );
    }
  }
}

/** On an errors page, each code's row is a place to link to. */
function anchorCodes({ content }) {
  const taken = new Set(content.querySelectorAll("[id]").map(({ id }) => id));
  return content.querySelectorAll("td:first-child > code").map(({ text: code, parentNode }) => {
    const row = parentNode.parentNode;
    if (!row.id) row.setAttribute("id", taken.has(code) ? `${code}-${taken.size}` : code);
    taken.add(row.id);
    return { code, row };
  });
}

/** Cuts prose at its headings. */
function sectionsOf({ url, title, content }) {
  const sections = [{ url, heading: title, elements: [] }];
  for (const element of content.querySelector(".tsd-panel.tsd-typography")?.children ?? []) {
    if (/^H[2-4]$/.test(element.tagName)) {
      sections.push({ url: `${url}#${element.id}`, heading: textOf(element), elements: [element] });
    } else if (element.tagName !== "H1") sections.at(-1).elements.push(element);
  }
  return sections;
}

export function readPages(folder, written) {
  return written.map(({ url, model }) => {
    // A page opened from a file may not use another file's icons, and typedoc's script adds them to each page.
    const html = readFileSync(join(folder, url), "utf8").replace(
      /href="[./]*assets\/icons\.svg#/g,
      'href="#',
    );
    const root = parse(html, { blockTextElements: { script: true, style: true } });
    const title = model.isProject() ? "Home" : model.name;
    const game = gameOf(model.frontmatter?.group ?? model.getFullName());
    const page = { url, model, title, game, root, content: root.querySelector(".col-content") };
    giveOneTitle(page);
    markResults(page);
    labelTables(page);
    const isErrorsPage = model.isDocument() && title.endsWith(" errors");
    const isProse = model.isDocument() || (model.readme && url !== "modules.html");
    return {
      ...page,
      codes: isErrorsPage ? anchorCodes(page) : [],
      sections: isProse && !url.startsWith("hierarchy") ? sectionsOf(page) : [],
    };
  });
}

export function savePages(folder, pages) {
  for (const { url, root } of pages) writeFileSync(join(folder, url), root.toString());
}
