import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const STACKS = [
  ["bowling"],
  ["tetris-engine", "tetris-arena", "tetris-terminal"],
  ["fish-tree", "fish-player-api", "fish-arena"],
];
const NODE_ONLY = ["tetris-arena", "tetris-terminal", "fish-arena"];

/** A package may import only the packages below it in its own game's stack. */
const layering = STACKS.flatMap((stack) =>
  stack.map((name, level) => {
    const below = stack.slice(0, level).map((lower) => `(?!${lower}(/|$))`);
    const patterns = [
      { regex: `^@x/${below.join("")}`, message: "Imports point down, within one game." },
      { regex: "^\\.\\./.*/src/", message: "Import another package through its exports." },
    ];
    if (!NODE_ONLY.includes(name)) {
      patterns.push({ regex: "^node:", message: "This package also runs in a browser." });
    }
    return {
      files: [`packages/${name}/src/**`],
      rules: { "no-restricted-imports": ["error", { patterns }] },
    };
  }),
);

export default defineConfig(
  // The kernel is AssemblyScript, which has types and built-ins of its own.
  globalIgnores(["packages/tetris-engine/kernel/*.ts"]),
  globalIgnores(["**/dist/", "**/.pack/", "**/coverage/", "site/", "tarballs/"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  { files: ["docs/site/search/dialog.js"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["**/src/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      // With noUncheckedIndexedAccess, `!` marks an index known to be in range at no run-time cost.
      "@typescript-eslint/no-non-null-assertion": "off",
      // An indexed loop is the faster one over a typed array.
      "@typescript-eslint/prefer-for-of": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unnecessary-condition": [
        "error",
        { allowConstantLoopConditions: "only-allowed-literals" },
      ],
    },
  },
  layering,
);
