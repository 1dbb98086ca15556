/** How the guide leads besides its card: by opening panes, by the focus, and by voice. */

import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../access/announcing";
import { useSettings } from "../settings";
import { speak, useVoiceless } from "../sound/Speech";
import type { Notice } from "../table/viewing";
import type { Text } from "../text";
import { useListeners } from "../ui/listening";
import { type Aim, onPage, reveal, type Sought } from "./aiming";

/** A scene may open a pane or move the focus by itself, and the guide is to have the last word. */
const SETTLING_MS = 30;

/**
 * Each new thing is brought into view, and for somebody at the keyboard the focus goes there too.
 * Returns whether that has been done.
 */
export function useFollowing(card: Sought | undefined, aim: Aim | undefined): boolean {
  const [reached, setReached] = useState<{ card: Sought; goal: Aim["goal"] }>();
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
    if (!card || !aim) return;
    const timer = setTimeout(() => {
      const next = card.taps.length ? usesKeys.current && aim.target : onPage(".onward")[0];
      const isFree = document.activeElement?.matches("body, .table *, .coach *");
      if (next && isFree) next.focus({ preventScroll: true });
      reveal(card);
      setReached({ card, goal: aim.goal });
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [card, aim?.goal, !aim]);
  return !!card && reached?.card === card && reached.goal === aim?.goal;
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
