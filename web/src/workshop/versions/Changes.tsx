import { useState } from "preact/hooks";

const FEW = 6;

export function Changes({ changes }: { changes: string[] }) {
  const [all, setAll] = useState(false);
  const more = all || changes.length <= FEW + 1 ? 0 : changes.length - FEW;
  return (
    <>
      <ul class="version-changes" aria-label="What changed">
        {changes.slice(0, changes.length - more).map((change, index) => (
          <li key={index}>{change}</li>
        ))}
      </ul>
      {more > 0 && (
        <button type="button" onClick={() => setAll(true)}>
          Show {more} more changes
        </button>
      )}
    </>
  );
}
