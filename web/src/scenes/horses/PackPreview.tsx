import type { HorseCard } from "../../generated/wire";
import { Card } from "./Card";

export function PackPreview({ pack }: { pack: Record<string, unknown> }) {
  return (
    <div class="pack-preview">
      {(pack.horses as HorseCard[]).map((horse, seed) => (
        <Card key={horse.id} horse={horse} seed={seed} />
      ))}
    </div>
  );
}
