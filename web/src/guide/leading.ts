/** How the guide leads besides its card: by scrolling, by the focus, and by voice. */

import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../access/announcing";
import { useSettings } from "../settings";
import { speak, useVoiceless } from "../sound/Speech";
import type { Notice } from "../table/viewing";
import type { Text } from "../text";
import { useListeners } from "../ui/listening";
import { type Aim, bringIntoView, onPage, reveal, type Sought } from "./aiming";
import { boxOf } from "./rectangles";

/** How long others must be moving before a small screen scrolls back to the board. */
const GLANCE_MS = 900;
/** A scene may scroll or move the focus by itself, and the guide is to have the last word. */
const SETTLING_MS = 30;

/**
 * The page scrolls to each new thing, and for somebody at the keyboard the focus goes there too.
 * Returns whether that has been done.
 */
export function useFollowing(card: Sought | undefined, aim: Aim | undefined): boolean {
  const [reached, setReached] = useState<{ card: Sought; target: Aim["target"] }>();
  const usesKeys = useRef(false);
  useListeners({
    keydown() {
      usesKeys.current = true;
    },
    pointerdown() {
      usesKeys.current = false;
    },
  });
  useEffect(() => {
    function follow() {
      if (!card) {
        for (const stage of onPage(".stage")) bringIntoView(boxOf(stage));
      } else if (aim) {
        const next = card.taps.length ? usesKeys.current && aim.target : onPage(".onward")[0];
        const isFree = document.activeElement?.matches("body, .table *, .coach *");
        if (next && isFree) next.focus({ preventScroll: true });
        reveal(card);
        setReached({ card, target: aim.target });
      }
    }
    const timer = setTimeout(follow, card ? SETTLING_MS : GLANCE_MS);
    return () => clearTimeout(timer);
  }, [card, aim?.target, !aim]);
  return !!card && reached?.card === card && reached.target === aim?.target;
}

/** A screen reader hears each card, and what the hand is on. */
export function useAnnouncing(t: Text, text: string, target: Element | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  useEffect(() => {
    const thing = target?.getAttribute("aria-label") ?? target?.textContent;
    if (thing) announce(t("guide-target", { thing }));
  }, [target]);
}

/** Reads the card aloud, and again after the answer to a wrong tap. Returns how to repeat it. */
export function useVoice(t: Text, text: string, notice: Notice | undefined) {
  const isVoiceless = useVoiceless();
  const sentence = useSettings().speech && window.speechSynthesis ? text : "";
  useEffect(() => {
    if (!sentence) return;
    speak(sentence, t.language);
    return () => speechSynthesis.cancel();
  }, [sentence]);
  useEffect(() => {
    if (sentence && notice) speak(`${t.say(notice.reason)} ${sentence}`, t.language);
  }, [notice]);
  return sentence && !isVoiceless ? () => speak(sentence, t.language) : undefined;
}
