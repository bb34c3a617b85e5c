// A typedoc plugin. It shapes the reference, then links and indexes the pages that typedoc wrote.
import { Application, JSX, RendererEvent } from "typedoc";
import { crossLink } from "./cross-links.js";
import { drawDiagrams } from "./diagrams.js";
import { readPages, savePages } from "./pages.js";
import { flattenMenu, linkErrorClasses, mergeMainEntries } from "./reference.js";
import { writeSearch } from "./search/write-search.js";

/** typedoc refuses a link to a file that it didn't write, so the home page has `playground:<view>`. */
function linkPlayground(parser) {
  const { normalizeLink } = parser;
  parser.normalizeLink = (url) =>
    normalizeLink(url.replace(/^playground:/, "playground/index.html#"));
}

export function load(app) {
  app.on(Application.EVENT_PROJECT_REVIVE, (project) => {
    mergeMainEntries(project);
    linkErrorClasses(project);
  });
  app.on(Application.EVENT_BOOTSTRAP_END, () =>
    app.options.setValue("markdownItLoader", (parser) =>
      parser.use(drawDiagrams).use(linkPlayground),
    ),
  );
  app.renderer.on(RendererEvent.BEGIN, ({ project }) => flattenMenu(project));
  // `sidebarLinks` can't be relative to the site's root, which a sub-path needs.
  app.renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement(
      "a",
      { class: "playground-link", href: context.relativeURL("playground/index.html") },
      "Open the playground",
    ),
  );
  app.renderer.postRenderAsyncJobs.push(async ({ outputDirectory, pages: written }) => {
    const pages = readPages(outputDirectory, written);
    await writeSearch(outputDirectory, pages);
    crossLink(pages, app.renderer.router);
    savePages(outputDirectory, pages);
  });
}
