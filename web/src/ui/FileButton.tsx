import type { ComponentChildren } from "preact";

interface Props {
  accept: string;
  onFile(file: File): Promise<unknown>;
  children: ComponentChildren;
}

export function FileButton({ accept, onFile, children }: Props) {
  async function take(input: HTMLInputElement) {
    if (input.files?.[0]) await onFile(input.files[0]);
    input.value = ""; // So that the same file, once corrected, can be chosen again.
  }
  return (
    <label class="button file-button">
      {children}
      <input type="file" accept={accept} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
