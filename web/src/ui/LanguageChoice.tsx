import { useSettings } from "../settings";
import { LANGUAGES, type Language, useText } from "../text";
import { Choice } from "./Choice";

export function LanguageChoice({ quiet }: { quiet?: boolean }) {
  const { language, change } = useSettings();
  return (
    <Choice
      legend={useText()("language")}
      quiet={quiet}
      values={Object.keys(LANGUAGES) as Language[]}
      value={language}
      show={(value) => <span lang={value}>{LANGUAGES[value]}</span>}
      onChange={(value) => change({ language: value })}
    />
  );
}
