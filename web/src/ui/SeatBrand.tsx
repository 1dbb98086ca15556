import { Brand } from "../art/Brand";
import { byDayAndNight, PAINTS, type Paint } from "../art/palette";
import { Picture } from "./Picture";

export function SeatBrand({ paint, label }: { paint: Paint; label?: string }) {
  return (
    <Picture box={27} class="brand" label={label}>
      <Brand paint={paint} />
    </Picture>
  );
}

/**
 * A `style` that lets CSS use a seat's colours: `--seat` is a fill with `--seat-ink` on it, and
 * `--seat-light` a ground for the usual inks, which is dark by night.
 */
export function painted(paint: Paint): Record<string, string> {
  const { main, dark, light, night, ink } = PAINTS[paint];
  const ground = byDayAndNight(light, night);
  return { "--seat": main, "--seat-dark": dark, "--seat-light": ground, "--seat-ink": ink };
}
