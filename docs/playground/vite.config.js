import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

/** A page opened from a file may load no module, and nothing marked `crossorigin`. */
const classicScript = {
  name: "classic-script",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

/** Each view's markup lies beside its code, and `index.html` names it in a comment. */
const includes = {
  name: "includes",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html.replace(/<!-- include (\S+) -->/g, (_, path) =>
        readFileSync(new URL(path, import.meta.url), "utf8"),
      ),
  },
};

export default defineConfig({
  base: "./",
  plugins: [includes, classicScript],
  build: {
    outDir: "../../site/playground",
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    sourcemap: true,
    // From disk it has to be one script, with its workers inside.
    chunkSizeWarningLimit: 1000,
    // A classic script has no `import.meta`. Only code that the page never runs asks for it.
    rolldownOptions: { output: { format: "iife" }, transform: { define: { "import.meta": "{}" } } },
  },
});
