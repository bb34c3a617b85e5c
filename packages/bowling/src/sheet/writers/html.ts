import { escapeXml } from "./escape.js";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 780px; margin: 2rem auto; padding: 0 1rem }
h1, h2, h3, p, li, .text { overflow-wrap: break-word }
h2 { margin: 2.5rem 0 .5rem; border-bottom: 1px solid #8886; break-after: avoid }
svg { display: block; margin: .75rem 0; break-inside: avoid }
.wide { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
tr { break-inside: avoid }
th, td { padding: .3rem .5rem; border-bottom: 1px solid #8884; text-align: right }
thead th { font-size: .8rem; vertical-align: bottom }
.text { text-align: left }
th[scope=row] { min-width: 9rem }
@media print { :root { color-scheme: light } body { margin: 0 auto } .wide { overflow: visible } }
`;

/** A page that needs no other file. `style` is added to what all pages share. */
export function* htmlDocument(
  title: string,
  body: Iterable<string>,
  style = "",
): Generator<string> {
  yield `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(title)}</title>\n<style>${STYLE}${style}</style>\n</head>\n<body>\n`;
  yield* body;
  yield "</body>\n</html>\n";
}
