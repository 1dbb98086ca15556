/** All German Fluent files but the terminal's, as one download. */
export default import.meta.glob<string>(
  ["../../../src/ranchtable/**/locales/*.de.ftl", "!**/terminal.*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
