import { useLayoutEffect, useRef } from "preact/hooks";

type Events = WindowEventMap & Pick<DocumentEventMap, "visibilitychange">;
type Listeners = { [Type in keyof Events]?: (event: Events[Type]) => void };

/** Hears these events anywhere on the page, before the elements do unless `isLast`. */
export function useListeners(listeners: Listeners, isLast = false): void {
  const latest = useRef(listeners);
  latest.current = listeners;
  useLayoutEffect(() => {
    const removal = new AbortController();
    for (const type of Object.keys(listeners) as (keyof Listeners)[]) {
      const hear = (event: Event) => latest.current[type]?.(event as never);
      addEventListener(type, hear, { capture: !isLast, signal: removal.signal });
    }
    return () => removal.abort();
  }, []);
}

/** The dialog that has made the rest of the page inert, if there is one. */
export const openDialog = () => document.querySelector("dialog:modal");

/** Escape takes back a half-made move. An open note or dialog has the key first. */
export function useEscape(takeBack: (() => void) | undefined): void {
  useListeners(
    {
      keydown(event) {
        if (event.key === "Escape" && !openDialog()) takeBack?.();
      },
    },
    true,
  );
}
