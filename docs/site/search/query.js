// Answers a query from the index: exact names first, then pasted messages, then the full text.
import MiniSearch from "minisearch";

const MAX_HITS = 20;
const MAX_QUERY = 2000;
const EXCERPT = 180;

/** A query of fewer words than this is no message. */
const MESSAGE_WORDS = 3;
/** A message is recognised by this many characters of fixed wording, or by half of its length. */
const MESSAGE_EVIDENCE = 11;

/** The indexes of the query's characters that a message's fixed parts account for. */
function covered(query, parts) {
  const indexes = [];
  let from = 0;
  for (const part of parts) {
    const at = query.indexOf(part, from);
    if (at < 0) return [];
    from = at + part.length;
    for (let index = at; index < from; index++) indexes.push(index);
  }
  return indexes;
}

/** Each errors page whose game can say this, with the row of the code where that is known. */
function messageHits(query, { entries, errorPages }) {
  if (query.split(" ").length < MESSAGE_WORDS) return [];
  // An error's class, or a command's name before its message, says which game it is from.
  const [, byClass, byCommand] = /\b(\w+)Error: |^(\w+)(?:-game)?: /.exec(query) ?? [];
  const isNamed = ({ title }) =>
    title.toLowerCase() === `${byClass ?? byCommand} errors`.toLowerCase();
  const named = errorPages.filter(isNamed);
  const needed = named.length > 0 ? 0 : Math.min(MESSAGE_EVIDENCE, query.length / 2);
  return (named.length > 0 ? named : errorPages)
    .map(({ url, title, messages }) => {
      // A message may be put together from several phrases.
      const matches = messages
        .map(({ parts, code }) => ({ code, indexes: covered(query, parts) }))
        .sort((a, b) => b.indexes.length - a.indexes.length);
      const evidence = new Set(matches.flatMap(({ indexes }) => indexes)).size;
      const [{ code }] = matches
        .filter(({ code, indexes }) => code && indexes.length > 0)
        .concat({});
      const row = entries.find((entry) => entry.context === title && entry.title === code);
      const page = entries.find((entry) => entry.url === url);
      return { evidence, entry: row ?? page };
    })
    .filter(({ evidence }) => evidence >= needed)
    .sort((a, b) => b.evidence - a.evidence)
    .filter(({ evidence }, _, [best]) => evidence >= best.evidence / 2)
    .map(({ entry }) => entry);
}

function exactHits(query, entries) {
  const name = query.replace(/^["'`]|["'`]$|\(\)$/g, "");
  const having = (same) => entries.filter(({ names }) => names.some(same));
  const byRank = (a, b) => a.rank - b.rank;
  return [
    ...having((it) => it === name).sort(byRank),
    ...having((it) => it.toLowerCase() === name.toLowerCase()).sort(byRank),
  ];
}

/** The text around the first place where the query, or else one of its words, stands. */
function excerpt(text, words) {
  const lower = text.toLowerCase();
  const at = words.map((word) => lower.indexOf(word)).find((index) => index >= 0) ?? 0;
  const start = at < EXCERPT / 2 ? 0 : text.indexOf(" ", at - EXCERPT / 3) + 1;
  const end = start + EXCERPT;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}

/** Returns a function from a query to its hits, each with an `excerpt` and the `words` to mark. */
export function createSearch(index) {
  const { entries } = index;
  const fullText = new MiniSearch({
    fields: ["title", "context", "text"],
    searchOptions: {
      boost: { title: 3 },
      // A guide explains more than a member's one line does.
      boostDocument: (id) => (entries[id].url.startsWith("documents/") ? 2 : 1),
      prefix: (_word, at, words) => at === words.length - 1,
    },
  });
  fullText.addAll(entries.map((entry, id) => ({ ...entry, id })));

  return (text) => {
    const query = text.slice(0, MAX_QUERY).replace(/\s+/g, " ").trim();
    if (query === "") return [];
    const withAll = fullText.search(query, { combineWith: "AND" });
    const found = withAll.length > 0 ? withAll : fullText.search(query, { fuzzy: 0.2 });
    const hits = new Set([
      ...exactHits(query, entries),
      ...messageHits(query, index),
      ...found.slice(0, MAX_HITS).map(({ id }) => entries[id]),
    ]);
    const lower = query.toLowerCase();
    const words = [lower, ...(lower.match(/[\p{L}\p{N}]{3,}/gu) ?? [])];
    return [...hits]
      .slice(0, MAX_HITS)
      .map((hit) => ({ ...hit, words, excerpt: excerpt(hit.text, words) }));
  };
}
