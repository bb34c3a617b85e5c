// Pages are built with the `html` tag, which escapes every value that isn't markup already.
import { stripVTControlCharacters } from "node:util";
import { oneLine } from "../wording.js";

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(render).join("");
  return String(content).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  // The source's indentation would be most of a game's page.
  const trimmed = parts.map((part) => part.replace(/\n\s+/g, "\n"));
  return new Html(String.raw({ raw: trimmed }, ...values.map(render)));
}

/** A name can't turn the direction of the text around it. */
export const name = (text: string) => html`<bdi>${oneLine(text)}</bdi>`;

/** What a bot printed, without its terminal codes. */
export function printed(text: string): Html {
  const plain = stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
  return html`<pre class="output">${plain}</pre>`;
}

export const command = (line: string | null) =>
  line !== null && html`<pre class="command">${oneLine(line)}</pre>`;

/** `root` leads from the page's folder to the report's. */
export function page(title: string, root: string, body: Html): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${oneLine(title)}</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="${root}report.css" />
      </head>
      <body>
        <header><a href="${root}index.html">Fish league</a></header>
        <main>${body}</main>
      </body>
    </html>`.markup;
}
