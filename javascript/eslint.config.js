// Run from the repository's root, by `npm run lint`.

import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// Without types, an iterator's `map` or `filter` cannot be told from an array's.
// Safari 15.4 has `findLast`.
const es2022 = Object.keys(es.configs["flat/restrict-to-es2022"].rules)
  .filter((rule) => !/iterator-prototype|findlast/.test(rule))
  .map((rule) => [rule, "error"]);

export default [
  { ignores: ["**/vendor/"] },
  js.configs.recommended,
  {
    files: ["javascript/*.js", "javascript/scripts/*"],
    languageOptions: { globals: globals.node },
  },
  {
    files: ["javascript/src/**", "service/web/client/**"],
    languageOptions: { globals: globals.browser },
    plugins: { compat, "es-x": es },
    settings: { "es-x": { aggressive: true }, lintAllEsApis: true },
    rules: { "compat/compat": "error", ...Object.fromEntries(es2022) },
  },
];
