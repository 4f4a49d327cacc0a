import js from "@eslint/js";
import globals from "globals";
import bareEnglish from "./scripts/words/bare-english.js";

export default [
  { ignores: ["target", "static/js/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["static/**"],
    languageOptions: { globals: globals.browser },
    plugins: { words: { rules: { "bare-english": bareEnglish } } },
    rules: {
      "words/bare-english": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "TemplateElement[value.raw=/\\n([ \\t]|\\x2f[\\x2f*])/]",
          message: "The server drops indentation, and lines that look like comments.",
        },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must stay text.",
        })),
      ],
    },
  },
  {
    files: ["tests/**", "benches/**", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  // Its words come from `install.js`, and its strings are markup, which can lose its indentation.
  { files: ["static/js/offline-worker.js"], rules: { "words/bare-english": "off", "no-restricted-syntax": "off" } },
];
