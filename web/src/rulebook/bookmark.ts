/** Where a reader has left a book. */

import { recall, remember } from "../storage";

export interface Place {
  /** The id of an element among the pages. */
  anchor: string;
  /** The share of it that has been scrolled past, which outlasts turning the phone. */
  share: number;
}

interface Bookmark extends Place {
  /** The table that it was read at, or "". At another, the book opens at the front. */
  table: string;
  level?: string;
}

export function bookmarkIn(family: string, table: string): Bookmark | undefined {
  const bookmark = recall<Bookmark | undefined>(`bookmark.${family}`, undefined);
  return bookmark?.table === table ? bookmark : undefined;
}

export const keepBookmark = (family: string, bookmark: Bookmark) =>
  remember(`bookmark.${family}`, bookmark);

const depthOf = (part: Element, pages: Element) =>
  pages.getBoundingClientRect().top - part.getBoundingClientRect().top;

/** The last section or rule that begins above the upper edge of the pages. */
export function placeIn(pages: HTMLElement): Place {
  const part = [...pages.querySelectorAll<HTMLElement>("[data-anchor]")].findLast(
    (each) => depthOf(each, pages) >= 0,
  );
  const share = part ? depthOf(part, pages) / part.offsetHeight : 0;
  return { anchor: part?.dataset.anchor ?? "", share };
}

export function scrollTo(pages: HTMLElement, { anchor, share }: Place): void {
  const part = pages.querySelector<HTMLElement>(`[data-anchor="${CSS.escape(anchor)}"]`);
  pages.scrollTop += part ? share * part.offsetHeight - depthOf(part, pages) : -pages.scrollTop;
}
