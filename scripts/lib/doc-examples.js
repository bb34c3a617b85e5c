// Finds the code examples in READMEs, guides and doc comments. docs/contributing.md gives the rules.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import MarkdownIt from "markdown-it";
import { packages, root } from "./workspace.js";

const markdown = new MarkdownIt();

const filesIn = (folder, extension, recursive = false) =>
  readdirSync(folder, { recursive })
    .filter((file) => file.endsWith(extension))
    .map((file) => join(folder, file));

/** The blocks of one page that are code or files. `lineOffset` is where the page starts. */
function blocksOf(path, text, lineOffset = 0) {
  const fences = markdown.parse(text, {}).filter(({ type }) => type === "fence");
  return fences.flatMap(({ info, content, map }, index) => {
    const [language, ...flags] = info.trim().split(/\s+/);
    const isCode = language === "ts" || language === "js";
    const file = flags.find((flag) => flag.startsWith("file="))?.slice("file=".length);
    if (!isCode && file === undefined) return [];
    const next = fences[index + 1];
    return {
      place: `${relative(root, path)}:${lineOffset + map[0] + 1}`,
      file: file ?? `example-${index}.${language}`,
      content,
      isCode,
      runs: isCode && !flags.includes("no-run"),
      output: next?.info.trim() === "text output" ? next.content : undefined,
      printedLines: [...content.matchAll(/\/\/ => (.*)$/gm)].map(([, line]) => line.trim()),
    };
  });
}

function commentPages(path) {
  const source = readFileSync(path, "utf8");
  return [...source.matchAll(/^ *\/\*\*[^]*?\*\//gm)].map(({ 0: comment, index }) => {
    const linesBefore = source.slice(0, index).split("\n").length - 1;
    return blocksOf(path, comment.replace(/^ *\* ?/gm, ""), linesBefore);
  });
}

/** Every page that has examples, as a list of its blocks. A doc comment is a page of its own. */
export function examplePages() {
  const documents = [
    join(root, "README.md"),
    ...filesIn(join(root, "docs"), ".md"),
    ...filesIn(join(root, "docs", "site"), ".md"),
    ...packages().map(({ folder }) => join(folder, "README.md")),
  ];
  const sources = packages().flatMap(({ folder }) => filesIn(join(folder, "src"), ".ts", true));
  return [
    ...documents.map((path) => blocksOf(path, readFileSync(path, "utf8"))),
    ...sources.flatMap(commentPages),
  ].filter((blocks) => blocks.length > 0);
}
