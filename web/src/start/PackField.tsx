import type { ComponentType } from "preact";
import { reasonOf } from "../api/http";
import { checkPack } from "../api/server";
import type { PackCheck } from "../generated/wire";
import { useText } from "../text";
import { FileButton } from "../ui/FileButton";

interface Props {
  Preview: ComponentType<{ pack: Record<string, unknown> }>;
  upload?: PackCheck;
  onChange(upload?: PackCheck): void;
}

/** Takes a file, and shows either its cards or all its mistakes. */
export function PackField({ Preview, upload, onChange }: Props) {
  const t = useText();

  async function take(file: File) {
    const failed = (error: unknown) => ({
      pack: null,
      verdict: reasonOf(error),
      problems: [],
      notes: [],
    });
    onChange(await checkPack(file).catch(failed));
  }

  return (
    <details class="fold pack-field">
      <summary>{t("own-pack")}</summary>
      <p class="small">{t("own-pack-about")}</p>
      <div class="buttons">
        <FileButton accept=".zip,.csv,.tsv,.txt" onFile={take}>
          {t("own-pack-choose")}
        </FileButton>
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
