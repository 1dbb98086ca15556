import { Brand } from "../art/Brand";
import { PAINTS, type Paint } from "../art/palette";
import { Picture } from "./Picture";

export function SeatBrand({ paint, label }: { paint: Paint; label?: string }) {
  return (
    <Picture box={27} class="brand" label={label}>
      <Brand paint={paint} />
    </Picture>
  );
}

/** A `style` that lets CSS use a seat's colours. */
export function painted(paint: Paint): Record<string, string> {
  const { main, dark, light, ink } = PAINTS[paint];
  return { "--seat": main, "--seat-dark": dark, "--seat-light": light, "--seat-ink": ink };
}
