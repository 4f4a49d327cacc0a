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
];
