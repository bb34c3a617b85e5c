import type { ClearEvent, Game } from "@x/tetris-engine";
import { element, part } from "../dom.js";

const CLEARS = ["", "Single", "Double", "Triple", "Tetris"];
const SPINS = { none: "", mini: "Mini T-spin", full: "T-spin" };

/** Shows an effect for as long as its CSS animation runs. */
function play(effect: HTMLElement): void {
  effect.addEventListener("animationend", () => effect.remove());
  part("effects").append(effect);
}

function callOut(title: string, ...details: (string | false)[]): void {
  part("effects").querySelector(".callout")?.remove();
  const detail = element("small", {}, details.filter(Boolean).join(" · "));
  play(element("p", { className: "callout" }, title, detail));
}

function celebrate({ rows, spin, points, combo, backToBack, perfectClear }: ClearEvent): void {
  for (const y of rows) {
    const flash = element("i", { className: "flash" });
    flash.style.setProperty("--y", String(y));
    play(flash);
  }
  const title = perfectClear ? "Perfect clear" : `${SPINS[spin]} ${CLEARS[rows.length]!}`;
  callOut(title, `+${points}`, backToBack && "back to back", combo > 0 && `combo ${combo}`);
}

export function showEffects(game: Game): void {
  part("effects").replaceChildren();
  game.on("clear", celebrate);
  game.on("lock", ({ spin, lines, points }) => {
    if (spin !== "none" && lines === 0) callOut(SPINS[spin], `+${points}`);
  });
}
