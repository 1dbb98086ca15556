/** Amounts, each as a picture and a number. */

import type { ComponentChildren } from "preact";
import { STAR } from "../../art/Brand";
import { INK } from "../../art/Inked";
import { useText } from "../../text";
import { Picture } from "../../ui/Picture";
import { Boot, Carrot } from "./art/Goods";
import { GOLD } from "./art/vocabulary";

interface Props {
  count?: number;
  label: string;
  children: ComponentChildren;
}

export function Count({ count, label, children }: Props) {
  return (
    <span class="goods" role="img" aria-label={label}>
      <Picture box={32}>{children}</Picture>
      {count}
    </span>
  );
}

export function Carrots({ count }: { count: number }) {
  return (
    <Count count={count} label={useText()("horses-carrots", { carrots: count })}>
      <Carrot />
    </Count>
  );
}

export function Boots({ count }: { count: number }) {
  return (
    <Count count={count} label={useText()("horses-boots", { count })}>
      <Boot />
    </Count>
  );
}

export function Star() {
  return <path d={STAR} transform="scale(1.9)" fill={GOLD.main} stroke={INK} stroke-width="0.9" />;
}

export function Points({ count }: { count: number }) {
  return (
    <Count count={count} label={useText()("horses-points", { points: count })}>
      <Star />
    </Count>
  );
}
