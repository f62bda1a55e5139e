// What the player has asked the lab and been told. It outlasts the lab's screen, so that they can play while they wait.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useWatched, Watched } from "../parts/watched";

/** For one subject. */
class Bench {
  private readonly slots = new Map<string, Watched<unknown>>();

  constructor(readonly rules: string) {}

  slot<T>(name: string, initial: T): Watched<T> {
    if (!this.slots.has(name)) this.slots.set(name, new Watched<unknown>(initial));
    return this.slots.get(name) as Watched<T>;
  }
}

const benches = new Map<string, Bench>();
let latest: Bench | undefined;

/** It is cleared if the subject's rules are not those that its answers were about. */
export function takeBench(subject: string, rules: object): Bench {
  const [known, now] = [benches.get(subject), JSON.stringify(rules)];
  latest = known?.rules === now ? known : new Bench(now);
  benches.set(subject, latest);
  return latest;
}

export const isLatest = (bench: Bench) => bench === latest;

export const AtBench = createContext({ bench: new Bench(""), tab: "" });

/** The name is the tab's own. */
export function useSlot<T>(name: string, initial: T): Watched<T> {
  const { bench, tab } = useContext(AtBench);
  return bench.slot(`${tab} ${name}`, initial);
}

/** As useState, but in a slot. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const slot = useSlot(name, initial);
  return [
    useWatched(slot),
    (value) => {
      slot.value = value;
    },
  ];
}
