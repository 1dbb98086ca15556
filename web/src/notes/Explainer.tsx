import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBack } from "../navigation";
import type { Table } from "../table/table";
import { IconButton } from "../ui/IconButton";
import { useListeners } from "../ui/listening";
import { useQuestion } from "./asking";
import { type Note, noteOf, sentencesOf } from "./notes";
import { place } from "./placing";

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
  const tip = useRef<HTMLSpanElement>(null);
  const about = question?.about;
  const isPinned = question?.stage === "pinned";

  useBack(isPinned && note ? close : undefined);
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
    if (!about || question.stage === "waiting") return;
    if (paper.current && tip.current) void place(paper.current, tip.current, about);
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
      <span ref={tip} class="note-tip" />
    </div>
  );
}
