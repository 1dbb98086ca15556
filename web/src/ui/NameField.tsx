import { useServerInfo } from "../api/server";

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  required?: boolean;
  onChange(name: string): void;
}

export function NameField({ label, placeholder = label, onChange, ...rest }: Props) {
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={placeholder}
      maxLength={useServerInfo()?.limits.name_length}
      autocomplete="off"
      {...rest}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
