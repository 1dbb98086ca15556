import type { ComponentType } from "preact";
import { checkPack, reasonOf } from "../api/http";
import type { PackCheck } from "../generated/wire";
import { useText } from "../text";

interface Props {
  Preview: ComponentType<{ pack: Record<string, unknown> }>;
  upload?: PackCheck;
  onChange(upload?: PackCheck): void;
}

/** Takes a file, and shows either its cards or all its mistakes. */
export function PackField({ Preview, upload, onChange }: Props) {
  const t = useText();

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const failed = (error: unknown) => ({
      pack: null,
      verdict: reasonOf(error),
      problems: [],
      notes: [],
    });
    onChange(await checkPack(file).catch(failed));
    input.value = ""; // So that the same file, once corrected, can be chosen again.
  }

  return (
    <details class="pack-field">
      <summary>{t("own-pack")}</summary>
      <p class="small">{t("own-pack-about")}</p>
      <div class="buttons">
        <label class="button">
          {t("own-pack-choose")}
          <input type="file" accept=".zip,.csv,.tsv,.txt" onChange={(e) => take(e.currentTarget)} />
        </label>
        {upload && (
          <button type="button" onClick={() => onChange(undefined)}>
            {t("own-pack-remove")}
          </button>
        )}
      </div>
      <p class={upload?.pack ? "" : "problem"} role="status">
        {upload && t.say(upload.verdict)}
      </p>
      <ul class="small">
        {(upload?.pack ? upload.notes : upload?.problems)?.map((line, index) => (
          <li key={index}>{t.say(line)}</li>
        ))}
      </ul>
      {upload?.pack && <Preview pack={upload.pack} />}
    </details>
  );
}
