// Links the names in guides to the reference, and the reference back to the guides.
import { ReflectionKind } from "typedoc";
import { from, importPath } from "./pages.js";

const MAX_GUIDE_LINKS = 8;

const escape = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const withoutLinks = (html) => html.replace(/<\/?a\b[^>]*>/g, "");
const link = (page, url, html) => `<a href="${escape(from(page, url))}">${html}</a>`;

/** Each name that a page's examples import, with the path that it comes from. */
function importsOf({ content }) {
  const code = content.querySelectorAll("pre").map(({ text }) => text);
  return new Map(
    [...code.join("\n").matchAll(/import (?:type )?\{([^}]*)\} from "(@x\/[^"]+)"/g)].flatMap(
      ([, names, path]) => names.match(/\w+/g).map((name) => [name, path]),
    ),
  );
}

/** Returns a function from a code span on `page` to the module, export or member that it names. */
function resolverFor(page, reference) {
  const imports = importsOf(page);
  const ofGame = reference.filter(({ game }) => page.game === undefined || game === page.game);

  function exported(name) {
    const found = ofGame.filter(({ title }) => title === name).map(({ model }) => model);
    if (imports.has(name)) return found.find((it) => importPath(it.parent) === imports.get(name));
    // A plain word such as `score` is as likely to be a field or a column, unless the page imports it.
    return found.length === 1 && /[A-Z]/.test(name) ? found[0] : undefined;
  }

  /** `game.tick` is a member of `Game`. */
  function member(owner, name) {
    const type = exported(owner[0].toUpperCase() + owner.slice(1));
    return type?.getChildByName([name]);
  }

  return (text) => {
    if (text.startsWith("@x/")) {
      const modules = reference.filter(({ model }) => model.kind === ReflectionKind.Module);
      return modules.find(({ model }) => importPath(model) === text)?.model;
    }
    const [, first, second] = /^(?:new )?(\w+)(?:\.(\w+))?(?:\(.*\))?$/.exec(text) ?? [];
    if (first === undefined) return undefined;
    const target = second === undefined ? exported(first) : member(first, second);
    return target?.kind === ReflectionKind.Module ? undefined : target;
  };
}

/** The code spans of a section's prose, and the names in its examples' import lines. */
function namesIn({ elements }, imports) {
  return elements.flatMap((element) => {
    if (element.tagName === "PRE") {
      return element.querySelectorAll("span").filter(({ text }) => imports.has(text));
    }
    return /^H\d$/.test(element.tagName) ? [] : element.querySelectorAll("code");
  });
}

/** Links one page's names, and returns `[export, section]` for each. */
function linkNames(page, reference, router) {
  const resolve = resolverFor(page, reference);
  const imports = importsOf(page);
  return page.sections.flatMap((section) =>
    namesIn(section, imports).flatMap((span) => {
      const target = span.closest("a") ? undefined : resolve(span.text);
      if (target === undefined || target === page.model || !router.hasUrl(target)) return [];
      span.replaceWith(link(page, router.getFullUrl(target), span.outerHTML));
      return [[router.hasOwnDocument(target) ? target : target.parent, section]];
    }),
  );
}

function append(page, title, html) {
  const section = `<section class="tsd-panel tsd-typography"><h2>${title}</h2>${html}</section>`;
  page.content.insertAdjacentHTML("beforeend", section);
}

/** A union of error codes gets each code's row from its game's errors page. */
function explainCodes(page, errorsPage) {
  const codes = page.model.type?.types?.map(({ value }) => value) ?? [];
  const rows = codes.map((code) => errorsPage.codes.find((it) => it.code === code)?.row);
  if (rows.length === 0 || rows.includes(undefined)) {
    if (!page.title.endsWith("ErrorCode")) return;
    throw new Error(`${errorsPage.title} has no row for ${codes[rows.indexOf(undefined)]}.`);
  }
  const entries = rows.map(({ id, children: [, cause] }, index) => {
    const name = link(page, `${errorsPage.url}#${id}`, `<code>${escape(codes[index])}</code>`);
    return `<tr><td>${name}</td><td>${withoutLinks(cause.innerHTML)}</td></tr>`;
  });
  append(page, "What each means", `<table>${entries.join("")}</table>`);
}

export function crossLink(pages, router) {
  const reference = pages.filter(({ model }) => model.isDeclaration());
  const mentions = new Map(reference.map(({ model }) => [model, new Map()]));
  for (const page of pages) {
    for (const [target, { url, heading }] of linkNames(page, reference, router)) {
      const label = heading === page.title ? heading : `${page.title} › ${heading}`;
      if (page.model.isDocument()) mentions.get(target).set(url, label);
    }
  }
  for (const page of reference) {
    const errorsPage = pages.find(({ game, codes }) => game === page.game && codes.length > 0);
    explainCodes(page, errorsPage);
    const items = [...mentions.get(page.model)]
      .slice(0, MAX_GUIDE_LINKS)
      .map(([url, label]) => `<li>${link(page, url, escape(label))}</li>`);
    if (items.length > 0 && !page.model.readme) {
      append(page, "In the guides", `<ul>${items.join("")}</ul>`);
    }
  }
}
