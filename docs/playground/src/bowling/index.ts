// The typed marks are the one record of the game. Pins and counts rewrite them.
import { formatMarks, type Game, type MarksOptions, NOTATIONS, RULE_NAMES } from "@x/bowling";
import { drawSvg } from "@x/bowling/sheet";
import { button, download, onPress, optionsOf, select } from "../dom.js";
import { createAlley } from "./alley.js";
import { LANES } from "./lanes.js";
import { marks, readMarks } from "./marks.js";
import { drawSheet } from "./sheet.js";

const rules = select("bowling-rules");
const noTap = select("no-tap");
const notation = select("notation");

const chosenRules = () => RULE_NAMES[rules.selectedIndex]!;

function chosenOptions(): MarksOptions {
  return {
    rules: chosenRules(),
    noTap: noTap.disabled || !noTap.value ? undefined : Number(noTap.value),
    format: NOTATIONS.find((name) => name === notation.value),
  };
}

export function startBowling(): void {
  let game: Game;
  const drawAlley = createAlley((bowled) => write(formatMarks(bowled)));

  function update(): void {
    noTap.disabled = chosenRules() === "five-pin";
    const reading = readMarks(chosenOptions());
    game = reading.game;
    drawSheet(game, reading.mistake?.frame);
    drawAlley(reading);
  }

  function write(text: string): void {
    marks.value = text;
    notation.value = "";
    update();
  }

  rules.append(...optionsOf(RULE_NAMES));
  notation.append(...optionsOf(NOTATIONS));
  rules.addEventListener("change", () => {
    const isUntouched = marks.value === LANES[game.rules].sample;
    if (isUntouched) write(LANES[chosenRules()].sample);
    else update();
  });
  for (const field of [marks, noTap, notation]) field.addEventListener("input", update);
  onPress(button("bowling-new"), () => write(""));
  onPress(button("save-sheet"), () => download("sheet.svg", "image/svg+xml", drawSvg(game)));
  write(LANES[chosenRules()].sample);
}
