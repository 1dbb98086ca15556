import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { middleOf } from "../board/geometry";
import type { Table } from "../table/table";
import { IconButton } from "../ui/IconButton";
import { useListeners } from "../ui/listening";
import { useQuestion } from "./asking";
import { type Note, noteOf, sentencesOf } from "./notes";

const EDGE = 6;
const GAP = 11;
/** A refusal may be told at the top of the screen at the same time. */
const HEADROOM = 126;

/** Puts the note above its subject, or else below, or else beside it, and always on the screen. */
function place(note: HTMLElement, subject: Element): void {
  const box = subject.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = note;
  const { clientWidth, clientHeight } = document.documentElement;
  const middle = middleOf(box);
  const centred = { x: middle.x - width / 2, y: middle.y - height / 2 };
  const above = { side: "above", ...centred, y: box.top - GAP - height };
  const below = { side: "below", ...centred, y: box.bottom + GAP };
  const right = { side: "right", ...centred, x: box.right + GAP };
  const left = { side: "left", ...centred, x: box.left - GAP - width };
  const { side, x, y } =
    (above.y >= HEADROOM && above) ||
    (below.y + height <= clientHeight - EDGE && below) ||
    (above.y >= EDGE && above) ||
    (right.x + width <= clientWidth - EDGE && right) ||
    (left.x >= EDGE ? left : { side: "over", ...centred });
  const corner = {
    x: Math.max(Math.min(x, clientWidth - EDGE - width), EDGE),
    y: Math.max(Math.min(y, clientHeight - EDGE - height), EDGE),
  };
  note.dataset.side = side;
  note.style.translate = `${Math.round(corner.x)}px ${Math.round(corner.y)}px`;
  note.style.setProperty("--tip-x", `${middle.x - corner.x}px`);
  note.style.setProperty("--tip-y", `${middle.y - corner.y}px`);
}

interface Props {
  table: Table;
  /** Called with the words of a note that somebody has tapped for. */
  onPinned(sentences: string): void;
}

/** The one note on the table, beside whatever is being asked about. Key it by the viewer. */
export function Explainer({ table, onPinned }: Props) {
  const [question, close] = useQuestion();
  const [note, setNote] = useState<Note>();
  const paper = useRef<HTMLDivElement>(null);
  const about = question?.about;
  const isPinned = question?.stage === "pinned";

  useLayoutEffect(() => setNote(about?.isConnected ? noteOf(about) : undefined), [about, table]);
  useLayoutEffect(() => {
    about?.setAttribute("aria-describedby", "note");
    return () => about?.removeAttribute("aria-describedby");
  }, [about]);
  useEffect(() => {
    const asked = isPinned && about && noteOf(about);
    if (asked) onPinned(sentencesOf(asked));
  }, [about, isPinned]);

  function follow() {
    if (paper.current && about && question.stage !== "waiting") place(paper.current, about);
  }
  useLayoutEffect(follow);
  useListeners({ scroll: follow, resize: follow });

  if (!question || !note) return null;
  return (
    <div
      ref={paper}
      id="note"
      class={`paper explanation ${isPinned ? "pinned" : ""}`}
      role={isPinned ? "note" : "tooltip"}
      hidden={question.stage === "waiting"}
    >
      {note.picture}
      <div>
        <h2>{note.title}</h2>
        {note.facts.filter(Boolean).map((fact, index) => (
          <p key={index}>{fact}</p>
        ))}
      </div>
      {isPinned && <IconButton icon="close" label={table.t("close")} onClick={close} />}
    </div>
  );
}
