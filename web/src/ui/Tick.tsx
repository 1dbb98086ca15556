interface Props {
  label: string;
  name?: string;
  value: boolean;
  disabled?: boolean;
  onChange(value: boolean): void;
}

export function Tick({ label, value, onChange, ...rest }: Props) {
  return (
    <label class="option">
      {label}
      <input type="checkbox" {...rest} checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
