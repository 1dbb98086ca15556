interface Props {
  /** The outline, as a polygon's points, and where it lies. */
  points: string;
  transform: string;
  name: string;
  label: string;
  /** Whether a tap here is a move. Only such places are stops for the Tab key. */
  isLive: boolean;
  isPicked?: boolean;
  onTap(): void;
  onPoint?(): void;
}

/** A place on a board that can be tapped, or picked with the keyboard. */
export function Hotspot(props: Props) {
  function press(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    props.onTap();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing has no button element
    <polygon
      class={props.isLive ? "hotspot live" : "hotspot"}
      points={props.points}
      transform={props.transform}
      data-field={props.name}
      role="button"
      tabindex={props.isLive ? 0 : -1}
      aria-label={props.label}
      aria-pressed={props.isPicked}
      onClick={props.onTap}
      onKeyDown={press}
      onPointerEnter={props.onPoint}
      onFocus={props.onPoint}
    />
  );
}
