// Draws mermaid blocks as SVG when the site is built.
import { renderMermaidSVG } from "beautiful-mermaid";

function drawDiagram(source) {
  const svg = renderMermaidSVG(source, {
    bg: "var(--color-background)",
    fg: "var(--color-text)",
    line: "var(--color-text-aside)",
    muted: "var(--color-text)",
    accent: "var(--color-link)",
    font: "system-ui",
    transparent: true,
    padding: 12,
  })
    // The site makes no outside requests, so the web font goes.
    .replace(/@import url\([^)]*\);/g, "")
    // An inline style sheet applies to the whole page.
    .replace(/^(\s*)(svg|text) \{/gm, "$1.diagram $2 {");
  const [, width] = /width="([\d.]+)"/.exec(svg);
  return `<figure class="diagram" style="--width: ${width}px">${svg}</figure>`;
}

export function drawDiagrams(parser) {
  const { fence } = parser.renderer.rules;
  parser.renderer.rules.fence = (tokens, index, ...rest) =>
    tokens[index].info.trim() === "mermaid"
      ? drawDiagram(tokens[index].content)
      : fence(tokens, index, ...rest);
}
