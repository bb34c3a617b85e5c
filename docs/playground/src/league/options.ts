// Each box has the name of the library's option that it sets, and the library checks the values.
import { type LeagueRules, parseLeagueRules } from "@x/bowling/league";
import type { ReadOptions } from "@x/bowling/read";
import { messageOf, part } from "../page/dom.js";

const boxesOf = (id: string) => [...part(id).querySelectorAll<HTMLInputElement>("[name]")];

const valuesOf = (id: string) =>
  Object.fromEntries(boxesOf(id).map(({ name, value }) => [name, value.trim() || undefined]));

/** A number if the text is one. Otherwise the library takes a fraction, or says what is wrong. */
export const numberIn = (text?: string) => (text && /^\d*\.?\d+$/.test(text) ? Number(text) : text);

export function readOptions(): ReadOptions {
  const { columns = "", ...others } = valuesOf("read-options");
  const pairs = columns.split(";").filter((pair) => pair.trim() !== "");
  const titles = pairs.map((pair): [string, string] => {
    const [, use, title] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
    if (!use || !title) throw new Error("columns: expected pairs such as bowler=Kegler; team=Club");
    return [use.trim(), title.trim()];
  });
  return { ...others, columns: Object.fromEntries(titles) };
}

/** The rules of the league's file, and over them those in the boxes. */
export function chosenRules(byLaws: LeagueRules): LeagueRules {
  const { name, ...numbers } = valuesOf("by-laws");
  const typed = Object.entries(numbers).map(([key, text]) => [key, numberIn(text)] as const);
  const dateOrder = valuesOf("read-options").dateOrder ?? byLaws.dateOrder;
  return parseLeagueRules({ ...byLaws, ...Object.fromEntries(typed), name, dateOrder });
}

const textOf = (rules: LeagueRules, { name }: HTMLInputElement) =>
  String(rules[name as "name" | "basis" | "percent" | "gamePoints" | "seriesPoints"] ?? "");

export function showRules(rules: LeagueRules): void {
  for (const box of boxesOf("by-laws")) box.value = textOf(rules, box);
}

/** Empties the boxes that still show these rules, and leaves what has been typed over them. */
export function clearRules(rules: LeagueRules): void {
  for (const box of boxesOf("by-laws")) if (box.value === textOf(rules, box)) box.value = "";
}

/** The library's messages name the commands' flags too, which this page doesn't have. */
export const withoutFlags = (message: string) =>
  message.replace(/ \(--[\w-]+\)/g, "").replace("--column ", "the columns option, as ");

export const explain = (error: unknown) => withoutFlags(messageOf(error));
