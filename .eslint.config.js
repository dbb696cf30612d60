import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["engine/**"], languageOptions: { globals: globals.browser } },

  // A test also has functions that it sends to the page.
  {
    files: ["tests/**", "**/build.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
