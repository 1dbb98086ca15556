import "./start.css";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../api/http";
import { listModes } from "../api/server";
import { Prairie } from "../art/Prairie";
import type { MessageData, ModeInfo } from "../generated/wire";
import { RulesButton } from "../rulebook/RulesButton";
import { coverOf, hasScene } from "../scenes/scene";
import { useText } from "../text";
import { LanguageChoice } from "../ui/LanguageChoice";
import { NewGame } from "./NewGame";
import { SavedGames } from "./SavedGames";

export function StartPage() {
  const t = useText();
  const [modes, setModes] = useState<ModeInfo[]>([]);
  const [problem, setProblem] = useState<MessageData>();
  const [family, setFamily] = useState<string>();

  useEffect(() => {
    listModes().then(setModes, (error) => setProblem(reasonOf(error)));
  }, []);

  const families = [...new Set(modes.map((mode) => mode.family))].filter(hasScene);
  const levels = (of: string) => modes.filter((mode) => mode.family === of);
  return (
    <div class="start">
      <header class="banner">
        <Prairie />
        <h1>Ranchtable</h1>
        <p>{t("tagline")}</p>
        <LanguageChoice quiet />
      </header>
      <main>
        {problem && (
          <p class="paper problem" role="alert">
            {t.say(problem)}
          </p>
        )}
        <div class="boxes">
          {families.map((name) => (
            <GameBox key={name} levels={levels(name)} onPick={() => setFamily(name)} />
          ))}
        </div>
        <SavedGames />
      </main>
      <footer>
        {t("unofficial")} <a href="/assets/licences.txt">{t("licences")}</a>
      </footer>
      {family && <NewGame levels={levels(family)} onClose={() => setFamily(undefined)} />}
    </div>
  );
}

function GameBox({ levels, onPick }: { levels: ModeInfo[]; onPick(): void }) {
  const t = useText();
  const family = levels[0]?.family ?? "";
  const counts = levels.flatMap((mode) => mode.player_counts);
  const Cover = coverOf(family);
  return (
    <section class="paper box" data-family={family}>
      {Cover && <Cover />}
      <div>
        <h2>{t(`game-${family}`)}</h2>
        <p class="small">
          {t("player-counts", { fewest: Math.min(...counts), most: Math.max(...counts) })} ·{" "}
          {t(`game-${family}-credit`)}
        </p>
        <p>{t(`game-${family}-about`)}</p>
        <div class="buttons">
          <button type="button" class="primary" onClick={onPick}>
            {t("new-game")}
          </button>
          <RulesButton family={family} />
        </div>
      </div>
    </section>
  );
}
