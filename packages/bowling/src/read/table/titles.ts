// What a column holds, going by its title.
// Each kind of single column has its titles. Where a table has several, the earliest here wins.

/** Columns that say whose game a row is, and where it stands in a league. */
const ROW_TITLES = {
  bowler: "bowler bowlername player playername fullname name member nickname who bowlerid playerid",
  firstName: "firstname givenname forename",
  lastName: "lastname surname familyname",
  date: "date gamedate datebowled bowledon playedon datetime timestamp day session",
  week: "week weekno weeknum weeknumber wk",
  game: "gameid gameno gamenum gamenumber game",
  rules: "rules ruleset",
  noTap: "notap",
  team: "teamname team school club teamno teamnumber teamid",
  opponent: "opponent opponents opponentteam opposingteam opp vs versus against",
  match: "match matchup matchno matchnumber matchid",
  lanes: "lanes lanepair pair lane laneno lanenumber",
  position: "position lineup lineupposition order pos",
  average: "enteringaverage enteringavg entavg bookaverage bookavg average avg ave",
  handicap: "handicap hcp hdcp",
  status: "status attendance scoretype role",
  note: "note notes comment comments remarks",
  blind: "blind isblind absent isabsent absentee",
  vacant: "vacant isvacant vacancy",
  substitute: "substitute issubstitute sub issub",
  subFor: "subfor substitutefor subbingfor",
  gameType: "gametype format type",
  frameBowlers: "framebowlers",
};

const TITLES = {
  ...ROW_TITLES,
  total:
    "recordedtotal scratch scratchscore scratchtotal finalscore gamescore gametotal score totalscore total final totalpins pinfall pins points tot",
  series: "scratchseries series seriestotal",
  marks: "marks notation scoresheet rolls throws balls shots frames result",
  frame: "frame frameno framenum framenumber frameid",
  ball: "ball roll throw shot",
  running:
    "runningtotal runningscore running accumulatedscore accumulated cumulativescore cumulativetotal cumulative",
  frameScore: "framescore frametotal",
  split: "split issplit",
  firstLeave: "pinleave leave pin1leave leave1 firstleave pinsleft standing pinsstanding",
  secondLeave: "pin2leave leave2 secondleave",
  // These two mark a summary.
  gameCount: "games gamesplayed gamesbowled gms gp",
  standings: "won lost wins losses highgame highseries hgs hss",
};

export const ROW_KINDS = Object.keys(ROW_TITLES) as Single[];

export type Single = keyof typeof TITLES;
/** A frame's balls, a frame's score, the nth ball, and the nth game of a series. */
export type Numbered = keyof typeof NUMBERED;

export type Role =
  | { readonly kind: Single; readonly rank: number }
  | { readonly kind: Numbered; readonly nth: number }
  /** One ball of one frame, or who bowled it. */
  | { readonly kind: "boxes" | "boxBowlers"; readonly frame: number; readonly ball: number };

const SINGLES = new Map(
  Object.entries(TITLES).flatMap(([kind, titles]) =>
    titles.split(" ").map((title, rank): [string, Role] => [title, { kind: kind as Single, rank }]),
  ),
);

const FRAME = "(?:frame|frm|fr|f)";
const BALL = "(?:ball|throw|roll|shot|bowl|try|b|t|r)";
const SCORE = "(?:runningtotal|running|cumulative|total|score|cum|sum|pts)";
const BOX = new RegExp(`^${FRAME}?(\\d\\d?)(?:(?:${BALL}|_)([123])|([abc]))?(bowler|player)?$`);
const NUMBERED = {
  frames: new RegExp(`^(?:${FRAME}(\\d\\d?)|(\\d\\d?)(?:frame)?)$`),
  balls: new RegExp(`^(?:${BALL}(\\d\\d?)|(\\d\\d?)${BALL})(?:pins)?$`),
  games: /^(?:(?:game|gm|g)(\d\d?)|(\d\d?)game)(?:score|scratch)?$/,
  scores: new RegExp(`^(?:${FRAME}?(\\d\\d?)${SCORE}|${SCORE}${FRAME}?(\\d\\d?))$`),
};
/** A note such as "(with hdcp)". Those scores are not the ones that were bowled. */
const WITH_HANDICAP = /\S\s*[([](?!no|without|w\/o|excl)[^)\]]*\b(?:handicap|hdcp|hcp)/i;
const ORDINALS = ["first", "second", "third"];

/** A title without its case, spacing, punctuation or bracketed note. */
export function titleKey(title: string): string {
  return title
    .slice(0, 100)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=^\d+)\.0$/, "")
    .replace(/(?<=\S\s*)(?:\([^)]*\)|\[[^\]]*\])\s*$/, "")
    .replace(/(?<=\d)[^\p{L}\d]+(?=\d)|([^\p{L}\d]+)/gu, (_, other?: string) => (other ? "" : "_"));
}

export function roleOf(title: string): Role | undefined {
  if (WITH_HANDICAP.test(title.slice(0, 100))) return undefined;
  const plain = titleKey(title);
  if (SINGLES.has(plain)) return SINGLES.get(plain);
  const key = plain
    .replace(/first|second|third/, (word) => String(ORDINALS.indexOf(word) + 1))
    .replace(/(?<=\d)(?:st|nd|rd|th(?!row))/, "");
  const [, frame = 0, digit, letter, who] = BOX.exec(key) ?? [];
  if ((digit ?? letter ?? who) && +frame >= 1 && +frame <= 12) {
    const ball = Number(digit ?? "abc".indexOf(letter ?? "a") + 1);
    return { kind: who ? "boxBowlers" : "boxes", frame: +frame, ball };
  }
  for (const [kind, pattern] of Object.entries(NUMBERED) as [Numbered, RegExp][]) {
    const match = pattern.exec(key);
    const nth = Number(match?.[1] ?? match?.[2]);
    if (nth >= 1 && (nth <= 12 || kind === "balls" || kind === "games")) return { kind, nth };
  }
  return undefined;
}
