// What a scenario that was sent is, for a player who has not added it yet.
import { Sheet } from "../hand/Rules";
import { Fold } from "../parts/Fold";
import type { SheetPart } from "../types";
import { titleOf } from "../words";

export interface Previewed {
  title: string;
  about: string;
  credit: string;
  rules_title?: string;
  /** The built-in scenario that it extends, or else is most like, and how it differs. */
  standard?: { title: string; extended: boolean; rules: string[]; table: string[] };
  cards: SheetPart[];
  sheet: SheetPart[];
  variants: { name: string; about: string }[];
}

const SHOWN_AT_ONCE = 12;

function Lines({ title, lines }: { title: string; lines: string[] }) {
  const list = (some: string[]) => (
    <ul class="bullets">
      {some.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
  if (lines.length === 0) return null;
  return (
    <div class="sheet">
      <h3>{title}</h3>
      {list(lines.slice(0, SHOWN_AT_ONCE))}
      {lines.length > SHOWN_AT_ONCE && (
        <Fold title={`And ${lines.length - SHOWN_AT_ONCE} more`}>{list(lines.slice(SHOWN_AT_ONCE))}</Fold>
      )}
    </div>
  );
}

function basisOf({ standard, rules_title, cards }: Previewed): string {
  const rules = rules_title ? `Rules: ${rules_title}. ` : "";
  if (!standard) return rules;
  const same = standard.rules.length + cards.length === 0 ? " It has no house rules." : "";
  return standard.extended
    ? `Based on ${standard.title}.${same}`
    : `${rules}It is compared here with the built-in “${standard.title}”.${same}`;
}

export function Preview({ scenario, picture }: { scenario: Previewed; picture?: string }) {
  const { about, credit, standard, cards, sheet, variants } = scenario;
  return (
    <>
      <div class="preview-head">
        {picture && (
          <img src={`data:image/svg+xml,${encodeURIComponent(picture)}`} alt="Its map, as a game might begin" />
        )}
        <div>
          {about && <p class="lead">{about}</p>}
          <p>{basisOf(scenario)}</p>
          {credit && <p class="help">{credit}</p>}
        </div>
      </div>
      <Lines title="House rules" lines={standard?.rules ?? []} />
      {cards.length > 0 && <Sheet parts={cards} />}
      <Lines title="Changes to the map and armies" lines={standard?.table ?? []} />
      <Lines title="Variants" lines={variants.map(({ name, about }) => `${titleOf(name)}${about && `: ${about}`}`)} />
      <Fold title="The rules in full">
        <Sheet parts={sheet} />
      </Fold>
    </>
  );
}
