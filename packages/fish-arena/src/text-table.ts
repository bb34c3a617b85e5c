import stringWidth from "string-width";

/** Lines of aligned cells. The column of names is set to the left, and the others to the right. */
export function textTable(rows: readonly (readonly string[])[], nameColumn: number): string[] {
  const widths = rows[0]!.map((_, at) => Math.max(...rows.map((row) => stringWidth(row[at]!))));
  const align = (cell: string, at: number) => {
    const padding = " ".repeat(widths[at]! - stringWidth(cell));
    return at === nameColumn ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(align).join("  ").trimEnd());
}
