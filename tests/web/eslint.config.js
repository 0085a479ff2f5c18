import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["src/web/site/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["src/web/worker/*.js"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["src/web/imports.js", "src/web/system_font.js"],
    languageOptions: {
      globals: {
        ImageData: false,
        location: false,
        navigator: false,
        OffscreenCanvas: false,
        addToLibrary: false,
        HEAPU8: false,
        Module: false,
        UTF8ToString: false,
      },
    },
  },
  // Tests run in Node, and hand functions to the browser.
  {
    files: ["tests/web/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
