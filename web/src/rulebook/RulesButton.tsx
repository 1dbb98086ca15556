import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import { RulesDialog } from "./RulesDialog";

interface Props {
  family: string;
  mode?: string;
  iconOnly?: boolean;
  /** What stands above the book. */
  children?: ComponentChildren;
}

/** Opens a game's rulebook. */
export function RulesButton({ family, mode, iconOnly, children }: Props) {
  const label = useText()("rulebook-open");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {iconOnly ? (
        <IconButton icon="book" label={label} onClick={() => setOpen(true)} />
      ) : (
        <button type="button" onClick={() => setOpen(true)}>
          <Icon name="book" /> {label}
        </button>
      )}
      {isOpen && (
        <RulesDialog family={family} mode={mode} onClose={() => setOpen(false)}>
          {children}
        </RulesDialog>
      )}
    </>
  );
}
