import { type ComponentChildren, type ComponentType, createPortal } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useText } from "../text";
import { Dialog } from "../ui/Dialog";
import type { Opening } from "./Rulebook";

interface Props extends Opening {
  family: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** A game's rulebook, at the level of `mode` and at `rule`. Only this frame is in the first load. */
export function RulesDialog({ family, onClose, children, ...opening }: Props) {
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
      {children}
      {Pages ? (
        <Pages {...opening} />
      ) : (
        <p role="status">{t(hasFailed ? "server-unreachable" : "rulebook-loading")}</p>
      )}
    </Dialog>,
    document.body,
  );
}
