// Holds the web client's styles to the browsers of .browserslistrc.

// Safari on a Mac has no touch screen, and so no `touch-action`.
const settings = { ignorePartialSupport: true, ignore: ["css-touch-action"] };

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: { "plugin/no-unsupported-browser-features": [true, settings] },
};
