import type { ClearEvent, Game, Piece, Spin } from "@x/tetris-engine";
import { element } from "../page/dom.js";

const CLEARS = ["", "Single", "Double", "Triple", "Tetris"];

const spinName = ({ type }: Piece, spin: Spin) =>
  ({ none: "", mini: `Mini ${type}-spin`, full: `${type}-spin` })[spin];

/** Shows an effect for as long as its CSS animation runs. */
function play(host: HTMLElement, effect: HTMLElement): void {
  effect.addEventListener("animationend", () => effect.remove());
  host.append(effect);
}

function callOut(host: HTMLElement, title: string, ...details: (string | false)[]): void {
  host.querySelector(".callout")?.remove();
  const detail = element("small", {}, details.filter(Boolean).join(" · "));
  play(host, element("p", { className: "callout" }, title, detail));
}

function celebrate(host: HTMLElement, clear: ClearEvent): void {
  const { piece, rows, spin, points, combo, backToBack, perfectClear } = clear;
  for (const y of rows) {
    const flash = element("i", { className: "flash" });
    flash.style.setProperty("--y", String(y));
    play(host, flash);
  }
  const title = perfectClear ? "Perfect clear" : `${spinName(piece, spin)} ${CLEARS[rows.length]!}`;
  callOut(host, title, `+${points}`, backToBack && "back to back", combo > 0 && `combo ${combo}`);
}

export function showEffects(host: HTMLElement, game: Game): void {
  host.replaceChildren();
  game.on("clear", (clear) => celebrate(host, clear));
  game.on("lock", ({ piece, spin, lines, points }) => {
    if (spin !== "none" && lines === 0) callOut(host, spinName(piece, spin), `+${points}`);
  });
}
