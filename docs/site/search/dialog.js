// Runs in the page. typedoc opens and closes the dialog, and this fills it.
import { createSearch } from "./query.js";

const { base } = document.documentElement.dataset;

/** A copy has none of typedoc's listeners. */
function takeOver(id) {
  const original = document.getElementById(id);
  const copy = original.cloneNode();
  original.replaceWith(copy);
  return copy;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function loadSearch() {
  return new Promise((resolve, reject) => {
    const onload = () => resolve(createSearch(window.searchIndex));
    const src = `${base}assets/search-index.js`;
    document.head.append(element("script", { src, onload, onerror: reject }));
  });
}

function marked(text, words) {
  const pattern = words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, ".")).join("|");
  return text
    .split(new RegExp(`(${pattern})`, "iu"))
    .map((piece, index) => (index % 2 === 1 ? element("mark", {}, piece) : piece));
}

function option({ url, title, context, excerpt, words }, index) {
  const link = element(
    "a",
    { href: base + url, tabIndex: -1 },
    element("strong", {}, title),
    element("small", {}, context),
    element("p", {}, ...marked(excerpt, words)),
  );
  return element("li", { id: `hit-${index}`, role: "option" }, link);
}

function start() {
  const [input, list, status] = ["input", "results", "status"].map((part) =>
    takeOver(`tsd-search-${part}`),
  );
  const say = (text) => status.replaceChildren(...(text ? [element("div", {}, text)] : []));
  let search;
  let selected = 0;

  function select(index) {
    const { children } = list;
    if (children.length === 0) return input.removeAttribute("aria-activedescendant");
    selected = (index + children.length) % children.length;
    for (const [at, item] of [...children].entries()) item.ariaSelected = String(at === selected);
    input.setAttribute("aria-activedescendant", children[selected].id);
    children[selected].scrollIntoView({ block: "nearest" });
  }

  async function update() {
    try {
      const hits = (await (search ??= loadSearch()))(input.value);
      list.replaceChildren(...hits.map(option));
      say(hits.length === 0 && input.value.trim() !== "" ? "Nothing was found." : "");
      select(0);
    } catch {
      search = undefined;
      say("The search's index could not be loaded.");
    }
  }

  input.removeAttribute("maxlength");
  input.placeholder = "Search, or paste an error";
  input.addEventListener("focus", update);
  input.addEventListener("input", update);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) select(selected + step);
    else if (event.key === "Enter") list.children[selected]?.firstChild.click();
    else return;
    event.preventDefault();
  });
  // A hit on this same page loads nothing, so the dialog would stay in the way.
  list.addEventListener("click", () => list.closest("dialog").dispatchEvent(new Event("cancel")));
}

// typedoc's own script must have found the originals first.
if (document.readyState === "complete") start();
else addEventListener("load", start);
