import {
  type GameOptions,
  type Goal,
  RULE_SETS,
  type Rules,
  type RuleSetName,
} from "@x/tetris-engine";
import { input, optionsOf, part, select, setText } from "../page/dom.js";

const GOALS: Readonly<Record<string, Goal>> = { sprint: { lines: 40 }, ultra: { seconds: 120 } };
/** Past this level no rule set gets any faster. */
const LAST_LEVEL = 29;

const rules = select("tetris-rules");
const startLevel = select("start-level");

function summary({ previews, hold, hardDrop, ghost, spins, lockDelay }: Rules): string {
  const features = Object.entries({
    hold,
    "hard drop": hardDrop,
    ghost,
    "T-spins": spins,
    "lock delay": lockDelay > 0,
  });
  const listed = features.map(([name, has]) => (has ? name : `no ${name}`));
  return `${previews} ${previews === 1 ? "preview" : "previews"}, ${listed.join(", ")}.`;
}

export const botSpeed = () => 2 ** input("bot-speed").valueAsNumber;

const showSpeed = () => setText(part("bot-speed-value"), `${botSpeed()}×`);

/** Fits the other menus to the chosen rules. */
export function describeOptions(): void {
  const chosen = RULE_SETS[rules.value as RuleSetName];
  const { first, lastStart } = chosen.levels;
  for (const option of startLevel.options) {
    option.hidden = option.disabled = option.index < first || option.index > lastStart;
  }
  if (startLevel.selectedOptions[0]!.disabled) startLevel.selectedIndex = first;
  setText(part("rules-summary"), summary(chosen));
  showSpeed();
}

export function startOptions(): void {
  rules.append(...optionsOf(Object.keys(RULE_SETS)));
  rules.value = "guideline";
  startLevel.append(...optionsOf([...Array(LAST_LEVEL + 1).keys()]));
  input("bot-speed").addEventListener("input", showSpeed);
}

export function chosenOptions(): GameOptions {
  return {
    rules: rules.value as RuleSetName,
    startLevel: Number(startLevel.value),
    goal: GOALS[select("goal").value],
  };
}
