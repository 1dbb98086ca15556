/** All English Fluent files but the terminal's, as one download. */
export default import.meta.glob<string>(
  ["../../../src/ranchtable/**/locales/*.en.ftl", "!**/terminal.*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
