/** Finding words in a book. Case and accents do not matter, so "mohre" finds "Möhren". */

import type { Part, Section } from "./book";

/** It keeps each letter in its place, so that a find can be marked in the text as written. */
const plain = (text: string) =>
  text.replace(/[^\d ]/g, (letter) => letter.toLowerCase().normalize("NFKD").charAt(0));

export const wordsIn = (query: string) => plain(query.normalize()).match(/[^\s]+/g) ?? [];

const textOf = (parts: Part[]): string =>
  parts.map((part) => (typeof part === "string" ? part : `${textOf(part.parts)} `)).join("");

/** Of each section, only the opening paragraphs and the rules that have all the words. */
export function sectionsWith(words: string[], sections: Section[]): Section[] {
  const hasAll = (...parts: Part[]) => words.every((word) => plain(textOf(parts)).includes(word));
  return sections
    .map((section) => ({
      ...section,
      parts: section.parts.filter((part) => hasAll(`${section.title} `, part)),
      rules: section.rules.filter(({ id, title, parts }) => hasAll(`${id} ${title} `, ...parts)),
    }))
    .filter(({ parts, rules }) => parts.length + rules.length > 0);
}

/** The text in pieces, of which every second one is a find. */
export function splitAtFinds(text: string, words: string[]): string[] {
  if (words.length === 0) return [text];
  const anyWord = words.map((word) => word.replace(/[^\p{L}\d]/gu, "\\$&")).join("|");
  let end = 0;
  return plain(text)
    .split(new RegExp(`(${anyWord})`))
    .map(({ length }) => {
      end += length;
      return text.slice(end - length, end);
    });
}
