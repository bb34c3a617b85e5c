// A typedoc plugin: draws mermaid blocks as SVG, adds links, and flattens the reference's menu.
import { renderMermaidSVG } from "beautiful-mermaid";
import { Application, Comment, JSX, PageEvent, ReflectionKind, RendererEvent } from "typedoc";

function drawDiagram(source) {
  const svg = renderMermaidSVG(source, {
    bg: "var(--color-background)",
    fg: "var(--color-text)",
    line: "var(--color-text-aside)",
    muted: "var(--color-text)",
    accent: "var(--color-link)",
    font: "system-ui",
    transparent: true,
    padding: 12,
  })
    // The site makes no outside requests, so the web font goes.
    .replace(/@import url\([^)]*\);/g, "")
    // An inline style sheet applies to the whole page.
    .replace(/^(\s*)(svg|text) \{/gm, "$1.diagram $2 {");
  return `<figure class="diagram">${svg}</figure>`;
}

function drawDiagrams(parser) {
  const { fence } = parser.renderer.rules;
  parser.renderer.rules.fence = (tokens, index, ...rest) =>
    tokens[index].info.trim() === "mermaid"
      ? drawDiagram(tokens[index].content)
      : fence(tokens, index, ...rest);
}

/** typedoc refuses a link to a file that it didn't write, so the home page has `playground:<view>`. */
function linkPlayground(parser) {
  const { normalizeLink } = parser;
  parser.normalizeLink = (url) =>
    normalizeLink(url.replace(/^playground:/, "playground/index.html#"));
}

/** A comment may link to its game's error class, though its file doesn't import it. */
function linkErrorClasses(project) {
  const classes = project.getReflectionsByKind(ReflectionKind.Class);
  for (const { comment } of Object.values(project.reflections)) {
    for (const part of comment?.getTags("@throws").flatMap(({ content }) => content) ?? []) {
      if (part.kind === "inline-tag")
        part.target ??= classes.find(({ name }) => name === part.text);
    }
  }
}

/** The menu groups the guides by game, but lists a module's exports without a level for their kind. */
function flattenReference({ project }) {
  project.groups.at(-1).title = "Reference";
  for (const module of project.getReflectionsByKind(ReflectionKind.Module)) {
    (module.comment ??= new Comment()).modifierTags.add("@hideGroups");
    module.childrenIncludingDocuments.sort((a, b) => (b.name === "index") - (a.name === "index"));
  }
}

/** A page opened from a file may not use another file's icons. typedoc's script adds them to each page. */
function useOwnIcons(page) {
  page.contents = page.contents.replace(/href="[./]*assets\/icons\.svg#/g, 'href="#');
}

export function load(app) {
  app.renderer.on(PageEvent.END, useOwnIcons);
  app.renderer.on(RendererEvent.BEGIN, flattenReference);
  app.on(Application.EVENT_PROJECT_REVIVE, linkErrorClasses);
  app.on(Application.EVENT_BOOTSTRAP_END, () =>
    app.options.setValue("markdownItLoader", (parser) =>
      parser.use(drawDiagrams).use(linkPlayground),
    ),
  );
  // `sidebarLinks` can't be relative to the site's root, which a sub-path needs.
  app.renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement(
      "a",
      { class: "playground-link", href: context.relativeURL("playground/index.html") },
      "Open the playground",
    ),
  );
}
