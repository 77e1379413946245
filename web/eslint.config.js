import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes with dom.js, so that text stays text.",
}));

// What the types and `compat` let through, though browsers on the list in package.json lack it.
const newer = ["toReversed", "toSorted", "toSpliced", "with", "any"].map((property) => ({
  property,
  message: "The oldest browsers that we serve lack this.",
}));

export default [
  { ignores: ["vendor/"] },
  js.configs.recommended,
  {
    files: ["js/**", "site/**/*.js"],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup, ...newer],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 15.4 lacks this." },
      ],
    },
  },
  {
    files: ["tests/**/*.js", "bundle/**", "bench/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
