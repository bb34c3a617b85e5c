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

export default defineConfig({
  base: "./",
  plugins: [classicScript],
  build: {
    outDir: "../../site/playground",
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    sourcemap: true,
    rolldownOptions: { output: { format: "iife" } },
  },
});
