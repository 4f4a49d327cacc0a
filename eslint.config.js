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
          selector: "TemplateElement[value.raw=/\\n\\s*\\x2f[\\x2f*]/]",
          message: "The server drops lines that look like comments.",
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
  // Its words come from `install.js`, and its strings are markup.
  { files: ["static/js/offline-worker.js"], rules: { "words/bare-english": "off" } },
];
