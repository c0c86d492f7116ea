// Holds the web client's styles to the browsers of .browserslistrc.

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: { "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }] },
};
