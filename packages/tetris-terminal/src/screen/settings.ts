import { type Box, type Cells, inside } from "./cells.js";
import { SCREEN } from "./layout.js";
import type { Dialog, SettingsRow } from "./view.js";

const LABEL_WIDTH = 18;
const VALUE_WIDTH = 9;
const WINDOWS: Record<SettingsRow["group"], readonly [Box, label: string]> = {
  keys: [{ x: 2, y: 1, width: 40, height: 18 }, "Keys"],
  handling: [{ x: 42, y: 1, width: 36, height: 9 }, "Held keys"],
  exits: [{ x: 42, y: 10, width: 36, height: 9 }, ""],
};

export function drawSettings(cells: Cells, dialog: Dialog & { kind: "settings" }): void {
  const { rows, help, controls } = dialog;
  for (const [group, [box, title]] of Object.entries(WINDOWS)) {
    cells.frame(box, title);
    const { x, y, height } = inside(box);
    const shown = rows.filter((row) => row.group === group);
    const spacing = group === "keys" ? 1 : 2;
    const top = y + ((height - spacing * (shown.length - 1) - 1) >> 1);
    shown.forEach((row, index) => {
      const isChosen = row === rows[dialog.row];
      const line = top + spacing * index;
      const ink = !isChosen ? "plain" : row.values.length > 0 ? "strong" : "chosen";
      cells.write(x + 1, line, `${isChosen ? ">" : " "} ${row.label} `, ink);
      row.values.forEach((value, column) => {
        const left = x + 1 + LABEL_WIDTH + column * VALUE_WIDTH;
        const ink =
          isChosen && column === dialog.column ? "chosen" : value === "" ? "faint" : "strong";
        cells.write(left, line, ` ${value || "·"} `.padEnd(VALUE_WIDTH - 1), ink);
      });
    });
  }
  cells.centre(SCREEN, 19, help);
  const entries = controls.map(({ keys, label }) => `${keys} ${label}`);
  let x = (SCREEN.width - entries.join("   ").length) >> 1;
  entries.forEach((entry, index) => {
    cells.write(x, 21, entry, "faint");
    cells.write(x, 21, controls[index]!.keys, "strong");
    x += entry.length + 3;
  });
}
