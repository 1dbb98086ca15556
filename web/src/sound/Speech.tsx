import { useEffect, useState } from "preact/hooks";
import { useSettings } from "../settings";
import { promptOf, type Table } from "../table/table";
import { IconButton } from "../ui/IconButton";

/** How long a browser may take to list its voices. */
const LOADING_MS = 2000;

/** Says the sentence in place of whatever is being said. */
export function speak(sentence: string, language: string): void {
  if (!window.speechSynthesis) return;
  const utterance = new SpeechSynthesisUtterance(sentence);
  utterance.lang = language;
  // Some voices send the text, and so a child's name, to a server.
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith(language));
  utterance.voice = voices.find((voice) => voice.localService) ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Whether the browser has no voice at all. One that turns up late still counts. */
export function useVoiceless(): boolean {
  const [isVoiceless, setVoiceless] = useState(false);
  useEffect(() => {
    const voices = window.speechSynthesis;
    const look = () => setVoiceless(!voices?.getVoices().length);
    voices?.getVoices(); // Some browsers begin to load them only when asked.
    const timer = setTimeout(look, LOADING_MS);
    voices?.addEventListener?.("voiceschanged", look);
    return () => {
      clearTimeout(timer);
      voices?.removeEventListener?.("voiceschanged", look);
    };
  }, []);
  return isVoiceless;
}

/** Reads each of a person's prompts aloud, and the winner, with a button to mute it. */
export function Speech({ table }: { table: Table }) {
  const { t, decision } = table;
  const { speech, change } = useSettings();
  const isVoiceless = useVoiceless();
  // A guide speaks for itself.
  const isWorthSaying = (decision && !table.position.guide) || (table.view.over && table.isReady);
  const sentence = speech && isWorthSaying ? t.say(promptOf(table)) : "";

  useEffect(() => {
    if (!sentence) return;
    speak(sentence, t.language);
    return () => window.speechSynthesis?.cancel();
  }, [sentence, decision?.id]);

  // The button stays, since it also puts the remark away.
  return (
    <>
      <IconButton
        icon={speech ? "sound" : "muted"}
        label={t(speech ? "speech-off" : "speech-on")}
        onClick={() => change({ speech: !speech })}
      />
      {speech && isVoiceless && <small class="voiceless">{t("speech-no-voice")}</small>}
    </>
  );
}
