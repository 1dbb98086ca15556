import type { Plugin } from "vite";
import { readBook } from "./markdown.ts";

/** Importing a Markdown file gives its `Book`, so no parser reaches the browser. */
export function rulebooks(): Plugin {
  return {
    name: "rulebooks",
    transform(source, path) {
      if (!path.endsWith(".md")) return;
      try {
        return `export default ${JSON.stringify(readBook(source))}`;
      } catch (error) {
        this.error(`${path}: ${(error as Error).message}`);
      }
    },
  };
}
