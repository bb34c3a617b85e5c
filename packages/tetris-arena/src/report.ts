// What the reports of a run and of a match share.
import type { Forfeit } from "@x/tetris-engine/tbp";

const MAX_FORFEITS_SHOWN = 5;

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const formatNumber = (value: number, digits = 0) =>
  value.toLocaleString("en-US", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** The lines that count the forfeits and give the first few. There are none if there were none. */
export function listForfeits(forfeits: readonly { where: string; forfeit: Forfeit }[]): string[] {
  if (forfeits.length === 0) return [];
  const shown = forfeits.slice(0, MAX_FORFEITS_SHOWN);
  const more = forfeits.length - shown.length;
  return [
    `Forfeits    ${formatNumber(forfeits.length)}`,
    ...shown.map(({ where, forfeit }) => `  ${where}: ${forfeit.reason}: ${forfeit.message}`),
    ...(more > 0 ? [`  and ${formatNumber(more)} more`] : []),
  ];
}
