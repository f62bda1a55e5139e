// The ways in which a number is given at the throw pad.
import { useState } from "preact/hooks";
import { useWindowEvent } from "../parts/hooks";
import { Die } from "./Dice";

const MOST_BUTTONS = 20;
export const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** Any number, a digit at a time. It is sent as soon as no more digits could follow. */
function Keypad({ most, onNumber }: { most: number; onNumber(value: number): void }) {
  const [digits, setDigits] = useState("");
  // Percentile dice show two digits, and 00 for a hundred.
  const length = most === 100 ? 2 : String(most).length;
  function send(typed: string): void {
    setDigits("");
    onNumber(most === 100 && Number(typed) === 0 ? 100 : Number(typed));
  }
  const add = (digit: string) => (digits.length + 1 >= length ? send(digits + digit) : setDigits(digits + digit));
  useKeys((key) => /^\d$/.test(key) && add(key));
  return (
    <div class="keypad">
      <output aria-label="Typed so far">{digits.padEnd(length, "–")}</output>
      {[..."1234567890"].map((digit) => (
        <button type="button" key={digit} onClick={() => add(digit)}>
          {digit}
        </button>
      ))}
      <button type="button" class="small" disabled={!digits} onClick={() => setDigits("")}>
        Clear
      </button>
      <button type="button" class="small" disabled={!digits} onClick={() => send(digits)}>
        Enter
      </button>
    </div>
  );
}

/** Keys pressed anywhere but in a dialog. */
function useKeys(handle: (key: string) => void): void {
  useWindowEvent("keydown", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && !document.querySelector("dialog[open]")) handle(event.key);
  });
}

interface Props {
  values: number[];
  sides?: number;
  /** What each of the values, from 1, is called. */
  symbols?: string[];
  chosen?: number;
  /** The keyboard's digits are for this one. */
  keyed: boolean;
  onNumber(value: number): void;
}

function Buttons({ values, sides, chosen, keyed, onNumber }: Props) {
  const areDigits = values.every((value) => value < 10);
  useKeys((key) => keyed && areDigits && /^\d$/.test(key) && values.includes(Number(key)) && onNumber(Number(key)));
  return (
    <div class={`face-buttons ${values.length <= 6 ? "few" : ""}`}>
      {values.map((value) => (
        <button
          type="button"
          key={value}
          aria-label={String(value)}
          aria-pressed={chosen === undefined ? undefined : value === chosen}
          onClick={() => onNumber(value)}
        >
          {sides === 6 ? <Die face={value} sides={6} /> : value}
        </button>
      ))}
    </div>
  );
}

/** A button for each symbol, with the numbers that stand for it on a plain die. */
function SymbolButtons({ values, symbols, chosen, keyed, onNumber }: Props & { symbols: string[] }) {
  useKeys((key) => keyed && values.length < 10 && values.includes(Number(key)) && onNumber(Number(key)));
  return (
    <div class="symbol-buttons">
      {[...new Set(symbols)].map((symbol) => (
        <button
          type="button"
          key={symbol}
          aria-pressed={chosen === undefined ? undefined : symbols[chosen - 1] === symbol}
          onClick={() => onNumber(symbols.indexOf(symbol) + 1)}
        >
          {symbol} <small>{values.filter((value) => symbols[value - 1] === symbol).join(", ")}</small>
        </button>
      ))}
    </div>
  );
}

export const needsKeypad = (values: number[]) => values.length > MOST_BUTTONS;

export function Numbers(props: Props) {
  if (props.symbols) return <SymbolButtons {...props} symbols={props.symbols} />;
  return needsKeypad(props.values) ? (
    <Keypad most={Math.max(...props.values)} onNumber={props.onNumber} />
  ) : (
    <Buttons {...props} />
  );
}
