// What a game will add to the map, or decide about it, besides what is drawn.
import type { Chart, Edit, Outcome, Undrawn } from "./kit";

export const turnedOff = ({ setting, off }: Undrawn): Edit[] => (setting ? [{ path: [setting], value: off }] : []);

export function UndrawnList({ list, act }: { list: Chart["undrawn"]; act(outcome: Outcome): void }) {
  if (list.length === 0) return null;
  return (
    <fieldset class="undrawn">
      <legend>Besides what is drawn</legend>
      {list.map((one) => (
        <div key={one.words} class="member">
          {one.words}
          {one.action && (
            <button type="button" onClick={() => act({ edits: turnedOff(one) })}>
              {one.action}
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
