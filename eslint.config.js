import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";

const SCRIPTS = {
  files: ["**/*.js"],
  rules: {
    ...js.configs.recommended.rules,
    eqeqeq: "error",
    "no-eval": "error",
    "no-implied-eval": "error",
    "no-var": "error",
    "prefer-const": "error",
    "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
  },
};

// The oldest browsers are package.json's `browserslist`. All of them have ES2023, whose library
// tsconfig.json holds the scripts to, and what every browser had by the end of 2022.
const OLDEST_BROWSERS = [
  {
    files: ["web/**/*.js"],
    languageOptions: { ecmaVersion: 2023 },
    plugins: { compat },
    rules: { "compat/compat": "error" },
  },
  {
    files: ["web/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          // Later features that all of them have, or that may be ignored without harm.
          allowAtRules: ["container", "page"],
          allowFunctions: ["color-mix", "fit-content"],
          allowSelectors: ["has"],
          allowUnits: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
          allowProperties: [
            ...["accent-color", "container", "container-name", "container-type"],
            ...["forced-color-adjust", "hyphens", "outline", "overscroll-behavior", "resize"],
            ...["scrollbar-gutter", "scrollbar-width", "text-size-adjust", "text-wrap"],
            "user-select",
          ],
        },
      ],
    },
  },
];

// From the bottom up. A part imports only from itself and from the lines above its own.
const LAYERS = [
  ["dom.js", "today.js", "offline.js", "storage", "vendor"],
  ["texts"],
  ["python"],
  ["board", "parts"],
  ["shell"],
  ["dialogs", "screens"],
  ["main.js"],
];
const IMPORTS = {
  files: ["web/**/*.js"],
  plugins: { "import-x": importX },
  settings: { "import-x/resolver-next": [createNodeResolver()] },
  rules: {
    "import-x/no-cycle": "error",
    "import-x/no-self-import": "error",
    "import-x/no-restricted-paths": [
      "error",
      {
        basePath: `${import.meta.dirname}/web`,
        zones: [
          ...LAYERS.slice(0, -1).map((target, index) => ({
            target,
            from: LAYERS.slice(index + 1).flat(),
            message: "That is against the layers in eslint.config.js.",
          })),
          { target: "dialogs", from: "screens", message: "Features meet only through places." },
          {
            target: "screens",
            from: ["dialogs", "screens"],
            message: "Screens share code through parts/.",
          },
        ],
      },
    ],
  },
};

export default [
  { ignores: [".build/", ".venv/", "dist/", "site/", "work/"] },
  SCRIPTS,
  { files: ["{web,tests,tools}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/sw.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  { files: ["tools/**/*.js"], languageOptions: { globals: globals.node } },
  IMPORTS,
  ...OLDEST_BROWSERS,
];
