// Writes the search's script and its index. Both are classic scripts, so they load from disk too.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { ReflectionKind } from "typedoc";
import { importPath, textOf } from "../pages.js";
import { messagesOf } from "./messages.js";

/** When several entries have the very name that was asked for, the lowest rank comes first. */
const RANK = { export: 0, code: 1, rules: 2, guide: 3, member: 4 };

/** The names that a section defines: those in its heading, and those that title a row or a column. */
const definedIn = (elements) =>
  elements
    .flatMap((element) =>
      element.querySelectorAll(
        /^H\d$/.test(element.tagName) ? "code" : "th code, td:first-child code",
      ),
    )
    .map(({ text }) => text.replaceAll('"', ""));

const sectionEntries = ({ title, sections }) =>
  sections.map(({ url, heading, elements }) => ({
    url,
    title: heading,
    context: heading === title ? "" : title,
    text: elements
      .filter(({ tagName }) => tagName !== "FIGURE")
      .map(textOf)
      .join(" "),
    names: [heading, ...definedIn(elements)],
    rank: /rules$/i.test(title) ? RANK.rules : RANK.guide,
  }));

const codeEntries = ({ url, title, codes }) =>
  codes.map(({ code, row }) => ({
    url: `${url}#${row.id}`,
    title: code,
    context: title,
    text: `${row.children.slice(1).map(textOf).join(". ")}.`,
    names: [code],
    rank: RANK.code,
  }));

function referenceEntries({ url, model, content }) {
  if (!model.isDeclaration() || model.readme) return [];
  const isModule = model.kind === ReflectionKind.Module;
  const title = isModule ? importPath(model) : model.name;
  const context = isModule ? "" : importPath(model.parent);
  const comment = (element) => textOf(element.querySelector(".tsd-comment") ?? element);
  const members = content.querySelectorAll(".tsd-member > h3[id]").map((heading) => {
    const name = heading.querySelector("span").text;
    return {
      url: `${url}#${heading.id}`,
      title: `${title}.${name}`,
      context,
      text: comment(heading.parentNode),
      names: [`${title}.${name}`, name],
      rank: RANK.member,
    };
  });
  return [
    { url, title, context, text: comment(content), names: [title], rank: RANK.export },
    ...members,
  ];
}

export async function writeSearch(folder, pages) {
  const entries = [sectionEntries, codeEntries, referenceEntries].flatMap((list) =>
    pages.flatMap(list),
  );
  const errorPages = pages
    .filter(({ codes }) => codes.length > 0)
    .map(({ url, title, game, codes }) => ({
      url,
      title,
      messages: messagesOf(game, [...new Set(codes.map(({ code }) => code))]),
    }));
  const index = JSON.stringify({ entries, errorPages });
  writeFileSync(join(folder, "assets", "search-index.js"), `window.searchIndex = ${index}`);
  // This takes the place of typedoc's own index, which every page loads.
  await build({
    entryPoints: [fileURLToPath(new URL("dialog.js", import.meta.url))],
    outfile: join(folder, "assets", "search.js"),
    bundle: true,
    minify: true,
  });
}
