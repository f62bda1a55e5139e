// Work that only this browser has, and so no backup does.
import { useEffect, useState } from "preact/hooks";
import { workshopAddress } from "../workshop/address";
import { namesWithUnsaved } from "../workshop/files";
import { namesWithTracings } from "../workshop/map/useTracing";

function Scenarios({ names }: { names: string[] }) {
  return (
    <>
      {names.map((scenario, index) => (
        <span key={scenario}>
          {index > 0 && (index < names.length - 1 ? ", " : " and ")}“
          <a href={workshopAddress({ scenario })}>{scenario}</a>”
        </span>
      ))}
    </>
  );
}

export function UnsavedWork() {
  const names = namesWithUnsaved();
  return names.length === 0 ? null : (
    <p>
      Your changes to <Scenarios names={names} /> go in no backup until you save them in the workshop.
    </p>
  );
}

export function Tracings() {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => void namesWithTracings().then(setNames, () => {}), []);
  return names.length === 0 ? null : (
    <p>
      It has your maps, but not the pictures that you laid under <Scenarios names={names} /> to trace from. Keep the
      originals.
    </p>
  );
}
