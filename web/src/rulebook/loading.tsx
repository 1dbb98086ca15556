/** Fetches one game's book in one language, with its pictures from `figures/<family>/`. */

import type { ComponentType } from "preact";
import type { Language } from "../text";
import type { Book } from "./book";
import type { Opening } from "./opening";
import type { Pictures } from "./Parts";
import { Rulebook } from "./Rulebook";

const BOOKS = import.meta.glob<Book>(["./**/*.md", "!**/writing.md"], {
  base: "../../../docs/rules",
  import: "default",
});
const PICTURES = import.meta.glob<Pictures>("./figures/*/index.tsx", { import: "pictures" });

function load<T>(files: Record<string, () => Promise<T>>, path: string): Promise<T> {
  return files[path]?.() ?? Promise.reject(new Error(`There is no ${path}`));
}

export async function loadRulebook(
  family: string,
  language: Language,
): Promise<ComponentType<Opening>> {
  const folder = language === "en" ? "." : `./${language}`;
  const [own, general, pictures] = await Promise.all([
    load(BOOKS, `${folder}/${family}.md`),
    load(BOOKS, `${folder}/README.md`),
    load(PICTURES, `./figures/${family}/index.tsx`),
  ]);
  const book = { ...own, sections: [...own.sections, ...general.sections] };
  return (opening) => <Rulebook {...{ book, pictures }} {...opening} />;
}
