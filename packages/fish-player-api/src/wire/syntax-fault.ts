import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { oneLine } from "../describe.js";

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: "a name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing brace",
  CloseBracketExpected: "a closing bracket",
  UnexpectedEndOfString: "a string that ends on its line",
};

/** Where a text stops being JSON, which `JSON.parse` doesn't always say. */
export function syntaxFault(text: string): { offset: number; expected: string } {
  let fault = { offset: 0, expected: "JSON" };
  const onError = (code: ParseErrorCode, offset: number) => {
    fault = { offset, expected: EXPECTED[printParseErrorCode(code)] ?? "JSON" };
    throw new SyntaxError();
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Only a throw stops the visit at its first fault.
  }
  return fault;
}

/** The start of a text's first line, in backticks, since its own quotes may be the fault. */
export function quote(text: string): string {
  const [line = ""] = text.slice(0, 61).split(/[\r\n]/);
  return `\`${oneLine(line.length > 60 ? `${line.slice(0, 60)}…` : line)}\``;
}
