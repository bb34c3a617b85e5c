import { scoreSeason } from "@x/bowling/league";
import { readGameFile } from "@x/bowling/read";
import { standingsReport } from "@x/bowling/sheet";

const file = await fetch("scores.xlsx");
const { records } = await readGameFile(await file.bytes());
const season = scoreSeason(records, { basis: 210 });
console.log(...standingsReport(season, "html"));
