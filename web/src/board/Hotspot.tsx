import { explained, type Note } from "../notes/notes";

interface Props {
  /** The outline, as a polygon's points, and where it lies. */
  points: string;
  transform: string;
  name: string;
  label: string;
  note(): Note;
  /** Whether a tap here is a move. The arrow keys go from one such place to the next. */
  isLive: boolean;
  /** Whether a tap here is a try at a move, and so is answered with a reason and no note. */
  isAimedAt?: boolean;
  isPicked?: boolean;
  /** A `covered` hotspot lies wholly under its `part`s, which a far board leaves out. */
  layer?: "covered" | "part";
  /** Whether the keyboard begins here. */
  isStart?: boolean;
  onTap?(): void;
  onPoint?(): void;
}

function press(event: KeyboardEvent) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  if (!event.repeat) event.target?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}

/** A place on a board that can be tapped, or picked with the keyboard. */
export function Hotspot(props: Props) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
    <polygon
      class={`hotspot ${props.isLive ? "live" : ""} ${props.layer ?? ""}`}
      points={props.points}
      transform={props.transform}
      data-field={props.name}
      data-start={props.isStart || undefined}
      role="button"
      tabindex={-1}
      aria-label={props.label}
      aria-pressed={props.isLive ? props.isPicked : undefined}
      onClick={props.onTap}
      onKeyDown={press}
      onPointerEnter={props.onPoint}
      onFocus={props.onPoint}
      {...explained(props.note, props.isLive || props.isAimedAt)}
    />
  );
}
