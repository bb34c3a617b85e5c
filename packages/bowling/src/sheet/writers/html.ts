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

/** For the pages that are pinned up: close-set, and legible without backgrounds or colour. */
export const NOTICE_STYLE = `
@page { margin: 12mm }
:root { font-size: 14px; line-height: 1.35 }
body { max-width: 820px }
header { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; align-items: baseline; border-bottom: 3px solid }
header h1 { margin: 0 0 .2rem; font-size: 2rem; letter-spacing: -.02em; min-width: 0 }
header p { margin: 0; font-size: 1.15rem; font-weight: 600 }
h2 { margin: 1.4rem 0 .3rem; border: 0; font-size: .95rem; letter-spacing: .06em; text-transform: uppercase }
h3 { margin: .7rem 0 .1rem; font-size: 1rem; break-after: avoid }
section { break-inside: avoid; min-width: 0 }
th, td { padding: .14rem .4rem; border-color: #8883 }
thead th { border-bottom: 1.5px solid; font-size: .78rem }
th[scope=row] { min-width: 0; font-weight: 400 }
svg { margin: .3rem 0 }
aside { margin-top: 1rem; padding: .4rem .8rem; border: 2px solid #e5484d; border-radius: 6px }
aside ul { margin: .2rem 0; padding-left: 1.2rem }
footer { margin-top: 1.2rem; font-size: .8rem; opacity: .8 }
.earlier { font-size: .9rem }
.standings section { break-inside: auto }
.standings tbody { font-size: 1.15rem }
.standings tbody th, .standings td:nth-child(3), .handicaps td:nth-child(5) { font-weight: 700 }
.standings td:first-child, .earlier td:first-child { width: 3rem }
.standings tbody tr:nth-child(even), .schedule tbody tr:nth-child(even) { background: #8881 }
.grid { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: .2rem 1.4rem; font-size: .84rem }
.grid th, .grid td { padding: .1rem .25rem }
.grid thead th { font-size: .72rem }
.highs { grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr)); gap: .6rem 1rem }
.handicaps td:nth-child(n + 3) { padding-left: .5rem }
.highs td:nth-child(2), .highs tbody tr:first-child th { font-weight: 700 }
.highs tr > :last-child { opacity: .7 }
.recap thead .text { font-size: .84rem }
.recap td, .handicaps td { width: 2.3rem }
.highs thead th { height: 2.1rem }
.recap tbody tr:nth-last-child(5) > * { border-bottom-color: #888 }
.recap tbody tr:nth-last-child(-n + 2) > * { font-weight: 700 }
.next tbody th { width: 5rem }
.next td { width: 42% }
.schedule td, .schedule th { text-align: center }
.numbers { columns: 12rem; margin: 1rem 0; padding: 0; list-style-position: inside }
@media print { :root { font-size: 12px } body { max-width: none; padding: 0 } }
`;
