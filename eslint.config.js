// Holds the page's JavaScript to the browsers in .browserslistrc, and to one way of reaching the
// application. Style is Biome's job.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

// Untyped, an iterator's new methods cannot be told from an array's old ones.
const SHARED_WITH_ARRAYS = "every filter find flatmap foreach map reduce some".split(" ");
// What the compat plugin does not see: newer members of interfaces that are old themselves.
const TOO_NEW = [
  "AbortSignal.any",
  "AbortSignal.timeout",
  "Response.json",
  "URL.canParse",
  "URL.parse",
  "checkVisibility",
  "inert",
  "requestSubmit",
  "roundRect",
  "showPicker",
  "showPopover",
  "startViewTransition",
].map((name) => {
  const [property, object] = name.split(".").reverse();
  return { ...(object && { object }), property, message: "A browser of ours lacks it." };
});

const ADDRESS = ["pathname", "search", "hash"].map((property) => ({
  object: "location",
  property,
  message: "On the static site this is not the screen's. Use here(), from lib/address.js.",
}));

const NETWORK = ["fetch", "WebSocket", "XMLHttpRequest", "EventSource"];
const USE_APPLICATION = "Go through lib/application.js.";

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    settings: { "es-x": { aggressive: true } },
    rules: {
      // The parts of ES2022 that came only with Safari 16.4.
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      ...Object.fromEntries(
        SHARED_WITH_ARRAYS.map((name) => [
          `es-x/no-iterator-prototype-${name}`,
          ["error", { aggressive: false }],
        ]),
      ),
      "no-restricted-properties": ["error", ...TOO_NEW],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Property[key.name='inert']",
          message: "Safari 15.4 and Chrome 100 lack inert.",
        },
        {
          selector:
            "CallExpression[callee.property.name='animate'] Property[key.name=/^(rotate|scale|translate)$/]",
          message: "Chrome 100 lacks this property: animate transform.",
        },
        {
          selector: ":matches(Literal[value=/:has\\(/], TemplateElement[value.raw=/:has\\(/])",
          message: "Chrome 100 and Firefox 115 lack this selector.",
        },
      ],
    },
  },
  {
    ignores: ["**/lib/transport.js", "**/lib/files.js", "**/engine/python.js"],
    languageOptions: { globals: { window: "readonly", self: "readonly" } },
    rules: {
      "no-restricted-globals": [
        "error",
        {
          globals: NETWORK.map((name) => ({ name, message: USE_APPLICATION })),
          checkGlobalObject: true,
        },
      ],
    },
  },
  {
    // The static site needs later browsers, and engine/engine.js turns away those that lack this.
    files: ["**/engine/python.js"],
    settings: { polyfills: ["DecompressionStream"] },
  },
  {
    ignores: ["**/lib/address.js"],
    rules: { "no-restricted-properties": ["error", ...TOO_NEW, ...ADDRESS] },
  },
  {
    ignores: ["**/lib/application.js"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ group: ["**/transport.js"], message: USE_APPLICATION }] },
      ],
    },
  },
];
