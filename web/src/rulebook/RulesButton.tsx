import { useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { useText } from "../text";
import { IconButton } from "../ui/IconButton";
import type { Opening } from "./opening";
import { RulesDialog } from "./RulesDialog";

interface Props extends Opening {
  iconOnly?: boolean;
}

/** Opens a game's rulebook. */
export function RulesButton({ iconOnly, ...opening }: Props) {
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
      {isOpen && <RulesDialog {...opening} onClose={() => setOpen(false)} />}
    </>
  );
}
