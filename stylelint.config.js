// Holds the page's CSS to the browsers in .browserslistrc, by MDN's compatibility data.

// A browser that lacks one of these has no need of it, or loses only a nicety.
const HARMLESS = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.text-size-adjust",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { partialImplementation: true, features: HARMLESS } }],
    // What the plugin does not see.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "lh", "rlh"],
    "max-nesting-depth": [0, { ignoreAtRules: ["media", "supports"] }],
    "media-feature-range-notation": "prefix",
    "declaration-property-value-disallowed-list": {
      // Safari drops this shorthand when it has a thickness.
      "text-decoration": [/\s/],
      "/^overflow(-[xy])?$/": [/clip/],
      "/^(align|justify|place)-/": [/safe/],
    },
  },
};
