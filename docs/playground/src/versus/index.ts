import type { RuleSetName } from "@x/tetris-engine";
import { Versus } from "@x/tetris-engine/versus";
import { Cabinet } from "../cabinet/cabinet.js";
import { checkSameOptions } from "../cabinet/same-options.js";
import { formatTime } from "../cabinet/screen.js";
import { Seat } from "../cabinet/seat.js";
import { element, part, select, setText } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { LEVELS, Rival } from "./rival.js";

const level = select("versus-level");
const cabinet = new Cabinet("tetris-versus", () => {
  load(newMatch(), true);
  cabinet.resume();
});
const seats = [cabinet.seat, new Seat(part("rival"))];
let versus: Versus;
let rival: Rival | undefined;
let hasBegun = false;

const newMatch = () => new Versus({ rules: select("versus-rules").value as RuleSetName });

function draw(): void {
  seats.forEach((seat, index) => {
    const { sent, piecesPerSecond } = versus.stats(index);
    const Time = formatTime(versus.games[index]!);
    seat.draw({ Sent: sent, PPS: piecesPerSecond.toFixed(1), Time }, versus.incoming(index));
  });
}

function ending(): string | null {
  const winner = versus.winner();
  if (!hasBegun) return "";
  if (winner === null) return null;
  if (winner === "draw") return "A draw";
  return winner === 0 ? "You win!" : "The bot wins";
}

function load(match: Versus, begun: boolean): void {
  [versus, hasBegun] = [match, begun];
  rival?.close();
  rival = new Rival(match, (cause) => setText(part("versus-error"), `The bot stopped: ${cause}`));
  setText(part("versus-error"), "");
  seats.forEach((seat, index) => seat.show(match.games[index]!));
  cabinet.load({
    rules: match.rules,
    takesKeys: true,
    tick(keys) {
      match.tick([keys]);
      rival?.play(LEVELS[level.selectedIndex]!);
    },
    draw,
    ending,
  });
}

export function startVersus(): void {
  const reset = () => load(newMatch(), false);
  part("rival").lastElementChild!.append(element("b", {}, "The bot"));
  level.append(...LEVELS.map(({ name }, index) => new Option(`${index + 1}, ${name}`, name)));
  keep("tetris-versus", {
    reset,
    save: () => (hasBegun ? versus.snapshot() : null),
    load(snapshot) {
      if (snapshot === null) {
        reset();
        return;
      }
      const match = Versus.restore(snapshot);
      checkSameOptions(match, newMatch());
      load(match, true);
    },
    isAtStake: () => ending() === null && versus.games[0].placed > 0,
  });
}
