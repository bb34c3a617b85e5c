// What a column holds, going by its title.

/** The titles of each kind of single column. Where a table has several, the earliest here wins. */
const TITLES = {
  bowler: "bowler bowlername player playername fullname name member who bowlerid playerid",
  firstName: "firstname givenname forename",
  lastName: "lastname surname familyname",
  date: "date gamedate datebowled bowledon playedon datetime timestamp day session",
  week: "week weekno weeknum weeknumber wk",
  game: "gameid gameno gamenum gamenumber game",
  rules: "rules ruleset",
  noTap: "notap",
  total:
    "recordedtotal scratch scratchscore scratchtotal finalscore gamescore gametotal score totalscore total final totalpins pinfall pins points",
  series: "scratchseries series seriestotal",
  handicap: "handicap hcp hdcp",
  status: "status attendance scoretype note notes comment comments remarks",
  gameCount: "games gamesplayed gamesbowled",
  marks: "marks notation scoresheet rolls throws balls shots frames result",
  frame: "frame frameno framenum framenumber frameid",
  ball: "ball roll throw shot",
  running:
    "runningtotal runningscore running accumulatedscore accumulated cumulativescore cumulativetotal cumulative",
  frameScore: "framescore frametotal",
  split: "split issplit",
  firstLeave: "pinleave leave pin1leave leave1 firstleave pinsleft standing pinsstanding",
  secondLeave: "pin2leave leave2 secondleave",
};

export type Single = keyof typeof TITLES;

export type Role =
  | { readonly kind: Single; readonly rank: number }
  /** One ball of one frame. */
  | { readonly kind: "box"; readonly frame: number; readonly ball: number }
  /** A frame's balls, a frame's score, the nth ball, and the nth game of a series. */
  | { readonly kind: "nthFrame" | "nthScore" | "nthBall" | "nthGame"; readonly nth: number };

const SINGLES = new Map(
  Object.entries(TITLES).flatMap(([kind, titles]) =>
    titles.split(" ").map((title, rank): [string, Role] => [title, { kind: kind as Single, rank }]),
  ),
);

const FRAME = "(?:frame|frm|fr|f)";
const BALL = "(?:ball|throw|roll|shot|bowl|try|b|t|r)";
const SCORE = "(?:runningtotal|running|cumulative|total|score|cum|sum|pts)";
const BOX = new RegExp(`^${FRAME}?(\\d\\d?)(?:(?:${BALL}|_)([123])|([abc]))$`);
const NUMBERED = [
  ["nthFrame", new RegExp(`^(?:${FRAME}(\\d\\d?)|(\\d\\d?)(?:frame)?)$`)],
  ["nthBall", new RegExp(`^(?:${BALL}(\\d\\d?)|(\\d\\d?)${BALL})(?:pins)?$`)],
  ["nthGame", /^(?:(?:game|gm|g)(\d\d?)|(\d\d?)game)(?:score|scratch)?$/],
  ["nthScore", new RegExp(`^(?:${FRAME}?(\\d\\d?)${SCORE}|${SCORE}${FRAME}?(\\d\\d?))$`)],
] as const;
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
  const single = SINGLES.get(plain);
  if (single) return single;
  const key = plain
    .replace(/first|second|third/, (word) => String(ORDINALS.indexOf(word) + 1))
    .replace(/(?<=\d)(?:st|nd|rd|th(?!row))/, "");
  const box = BOX.exec(key);
  if (box) {
    const ball = box[2] ? Number(box[2]) : "abc".indexOf(box[3]!) + 1;
    const frame = Number(box[1]);
    return frame >= 1 && frame <= 12 ? { kind: "box", frame, ball } : undefined;
  }
  for (const [kind, pattern] of NUMBERED) {
    const match = pattern.exec(key);
    const nth = Number(match?.[1] ?? match?.[2]);
    if (nth >= 1 && (nth <= 12 || kind === "nthBall" || kind === "nthGame")) return { kind, nth };
  }
  return undefined;
}
