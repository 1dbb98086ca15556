import { useEffect, useState } from "preact/hooks";
import { go } from "../navigation";
import { RulesButton } from "../rulebook/RulesButton";
import { SPEEDS, type Speed, useSettings } from "../settings";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { LanguageChoice } from "../ui/LanguageChoice";
import type { Table } from "./table";

export function TopBar({ table, onScore }: { table: Table; onScore?: () => void }) {
  const { t } = table;
  const { speed, change } = useSettings();
  const [isOpen, setOpen] = useState(false);
  const title = t(`mode-${table.info.mode}`);
  useEffect(() => {
    document.title = `${title} · Ranchtable`;
  }, [title]);

  return (
    <header class="top-bar">
      <IconButton icon="home" label={t("to-start-page")} onClick={() => go("/")} />
      <h1>{title}</h1>
      {table.mine.length === 0 && <span class="watching">{t("watching")}</span>}
      {onScore && <IconButton icon="trophy" label={t("final-score")} onClick={onScore} />}
      <RulesButton family={table.family} mode={table.info.mode} iconOnly />
      <IconButton icon="settings" label={t("settings")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("settings")} onClose={() => setOpen(false)}>
          <Choice
            legend={t("speed")}
            values={Object.keys(SPEEDS) as Speed[]}
            value={speed}
            show={(value) => t(`speed-${value}`)}
            onChange={(value) => change({ speed: value })}
          />
          <LanguageChoice />
        </Dialog>
      )}
    </header>
  );
}
