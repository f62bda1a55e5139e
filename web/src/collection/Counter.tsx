import { IconButton } from "../parts/Icon";

const MOST = 999;

export function Counter({ label, value, onChange }: { label: string; value: number; onChange(value: number): void }) {
  function type(input: HTMLInputElement): void {
    if (/^\d{1,3}$/.test(input.value.trim())) onChange(Number(input.value));
    else input.value = String(value);
  }
  return (
    <span class="collection-counter">
      <IconButton name="minus" label={`Fewer: ${label}`} disabled={value <= 0} onClick={() => onChange(value - 1)} />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => event.currentTarget.value && type(event.currentTarget)}
        onBlur={(event) => {
          event.currentTarget.value = String(value);
        }}
      />
      <IconButton name="plus" label={`More: ${label}`} disabled={value >= MOST} onClick={() => onChange(value + 1)} />
    </span>
  );
}
