// The typed marks are the one record of the game. Pins and counts rewrite them.
import { formatMarks, type Game, type MarksOptions, NOTATIONS, RULE_NAMES } from "@x/bowling";
import { drawSvg } from "@x/bowling/sheet";
import * as v from "valibot";
import { button, download, element, onPress, optionsOf, part, select } from "../page/dom.js";
import { keep } from "../page/keep.js";
import { Alley } from "./alley.js";
import { LANES } from "./lanes.js";
import { marks, readingsOf, readMarks } from "./marks.js";
import { drawSheet } from "./sheet.js";

const rules = select("bowling-rules");
const noTap = select("no-tap");
const notation = select("notation");

const chosenRules = () => RULE_NAMES[rules.selectedIndex]!;

function chosenOptions(): MarksOptions {
  return {
    rules: chosenRules(),
    noTap: noTap.value ? Number(noTap.value) : undefined,
    format: NOTATIONS.find((name) => name === notation.value),
  };
}

const alley = new Alley((bowled) => write(formatMarks(bowled)));
let game: Game;

const isSample = () => marks.value === LANES[game.rules].sample;

function offerReadings(): HTMLElement[] {
  return Array.from(readingsOf(chosenOptions()), ([label, format]) => {
    const choice = element("button", {}, label);
    onPress(choice, () => {
      notation.value = format;
      update();
    });
    return choice;
  });
}

function update(tapped?: readonly number[]): void {
  noTap.disabled = chosenRules() === "five-pin";
  if (noTap.disabled) noTap.value = "";
  const reading = readMarks(chosenOptions());
  game = reading.game;
  part("readings").replaceChildren(
    ...(reading.mistake?.code === "ambiguous" ? offerReadings() : []),
  );
  drawSheet(game, reading.mistake?.frame);
  alley.show(reading, tapped);
}

function write(text: string): void {
  marks.value = text;
  notation.value = "";
  update();
  part("marks-box").scrollTop = part("marks-box").scrollHeight;
}

export function startBowling(): void {
  const showSample = () => write(LANES[chosenRules()].sample);
  rules.append(...optionsOf(RULE_NAMES));
  notation.append(...optionsOf(NOTATIONS));
  // Other rules score the same marks again, so no menu here loses a game.
  rules.addEventListener("change", () => (isSample() ? showSample() : update()));
  for (const field of [marks, noTap, notation]) field.addEventListener("input", () => update());
  onPress(button("bowling-new"), () => write(""));
  onPress(button("save-sheet"), () => download("sheet.svg", "image/svg+xml", drawSvg(game)));
  keep("bowling", {
    reset: showSample,
    save: () => alley.tapped,
    load: (tapped) => update(v.parse(v.array(v.number()), tapped)),
    isAtStake: () => marks.value !== "" && !isSample(),
  });
}
