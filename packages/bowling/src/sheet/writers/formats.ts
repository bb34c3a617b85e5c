import { invalidOption } from "../../error.js";

/** The forms that a report can take. */
export type ReportFormat = "text" | "json" | "csv" | "html";

/** Without this mark, Excel opens UTF-8 in the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";

export function choose(
  format: ReportFormat,
  writers: Record<ReportFormat, () => Iterable<string>>,
): Iterable<string> {
  if (Object.hasOwn(writers, format)) return writers[format]();
  throw invalidOption("format", "text, json, csv or html", format);
}

/** CSV that opens rightly in Excel, given the users' texts that are in it. */
export function* forExcel(texts: readonly string[], lines: Iterable<string>): Generator<string> {
  if (texts.some((text) => /[^ -~]/.test(text))) yield BYTE_ORDER_MARK;
  yield* lines;
}
