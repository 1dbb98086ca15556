import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useBack } from "../navigation";
import { useText } from "../text";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children, ...rest }: Props) {
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useBack(() => dialog.current?.close());
  return (
    <dialog
      ref={dialog}
      class={`paper dialog ${rest.class ?? ""}`}
      aria-label={title}
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it is no second banner */}
      <header role="none">
        <h2>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
