import { type ComponentType, createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../text";
import { Dialog } from "../ui/Dialog";
import type { Opening } from "./opening";

interface Props extends Opening {
  onClose(): void;
}

/** A game's rulebook. Only this frame is in the first load. */
export function RulesDialog({ onClose, ...opening }: Props) {
  const { family } = opening;
  const t = useText();
  const [Pages, setPages] = useState<ComponentType<Opening>>();
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    let wanted = true;
    import("./loading")
      .then(({ loadRulebook }) => loadRulebook(family, t.language))
      .then(
        (loaded) => wanted && setPages(() => loaded),
        () => wanted && setFailed(true),
      );
    return () => {
      wanted = false;
    };
  }, [family, t.language]);

  // In the body, it takes on no styles from wherever its button stands.
  return createPortal(
    <Dialog title={t(`game-${family}`)} onClose={onClose}>
      {Pages ? (
        <Pages {...opening} />
      ) : (
        <p role="status">{t(hasFailed ? "server-unreachable" : "rulebook-loading")}</p>
      )}
    </Dialog>,
    document.body,
  );
}
