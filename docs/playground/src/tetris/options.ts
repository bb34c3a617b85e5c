import {
  type GameOptions,
  type Goal,
  RULE_SETS,
  type Rules,
  type RuleSetName,
} from "@x/tetris-engine";
import { optionsOf, part, select, setText } from "../dom.js";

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

function describeRules(): void {
  const chosen = RULE_SETS[rules.value as RuleSetName];
  const { first, lastStart } = chosen.levels;
  const length = Math.min(lastStart, LAST_LEVEL) - first + 1;
  startLevel.replaceChildren(...optionsOf(Array.from({ length }, (_, index) => first + index)));
  setText(part("rules-summary"), summary(chosen));
}

export function startOptions(onChange: () => void): void {
  rules.append(...optionsOf(Object.keys(RULE_SETS)));
  rules.value = "guideline";
  rules.addEventListener("change", describeRules);
  part("tetris-options").addEventListener("change", onChange);
  describeRules();
}

export function chosenOptions(): GameOptions {
  return {
    rules: rules.value as RuleSetName,
    startLevel: Number(startLevel.value),
    goal: GOALS[select("goal").value],
  };
}
