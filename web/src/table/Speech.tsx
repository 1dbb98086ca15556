import { useEffect } from "preact/hooks";
import { useSettings } from "../settings";
import { IconButton } from "../ui/IconButton";
import { promptOf, type Table } from "./table";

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

/** Reads each of a person's prompts aloud, and the winner, with a button to mute it. */
export function Speech({ table }: { table: Table }) {
  const { t, decision } = table;
  const { speech, change } = useSettings();
  // A guide speaks for itself.
  const isWorthSaying = (decision && !table.position.guide) || (table.view.over && table.isReady);
  const sentence = speech && isWorthSaying ? t.say(promptOf(table)) : "";

  useEffect(() => {
    if (!sentence) return;
    speak(sentence, t.language);
    return () => window.speechSynthesis?.cancel();
  }, [sentence, decision?.id]);

  if (!window.speechSynthesis) return null;
  return (
    <IconButton
      icon={speech ? "sound" : "muted"}
      label={t(speech ? "speech-off" : "speech-on")}
      onClick={() => change({ speech: !speech })}
    />
  );
}
