// How any two versions differ.
import { useState } from "preact/hooks";
import { SelectBox } from "../../parts/Boxes";
import { Dialog } from "../../parts/Dialog";
import { useFetch } from "../../parts/hooks";
import { Changes } from "./Changes";
import { type History, ORIGINAL, versionRoute } from "./versions";
import { TrialDialog } from "./WhatChanged";

const LONGEST_HINT = 40;

interface Props {
  name: string;
  history: History;
  first: { before: number; after: number };
  onClose(): void;
}

export function CompareDialog({ name, history, first, onClose }: Props) {
  const [pair, setPair] = useState(first);
  const [asking, setAsking] = useState(false);
  const { data, stale, error } = useFetch<{ changes: string[]; plays_otherwise: boolean }>(
    `${versionRoute(name, pair.after)}/changes?since=${pair.before}`,
  );
  if (asking) return <TrialDialog name={name} pair={pair} onClose={onClose} />;
  const hint = (remark: string) => (remark.length > LONGEST_HINT ? `${remark.slice(0, LONGEST_HINT)}…` : remark);
  const own = history.versions
    .map(({ number, remark }) => ({
      value: String(number),
      label: `Version ${number}${remark && `: ${hint(remark)}`}`,
    }))
    .reverse();
  const original = history.original ? [{ value: String(ORIGINAL), label: `The original: ${history.original}` }] : [];
  return (
    <Dialog
      title="Compare two versions"
      wide
      error={error}
      submit="Ask the lab"
      disabled={stale || !data?.plays_otherwise}
      onSubmit={() => setAsking(true)}
      onClose={onClose}
    >
      <div class="version-trial">
        <div class="version-pair">
          <SelectBox
            label="Before"
            value={String(pair.before)}
            options={[...own, ...original]}
            onChange={(value) => setPair({ ...pair, before: Number(value) })}
          />
          <SelectBox
            label="After"
            value={String(pair.after)}
            options={own}
            onChange={(value) => setPair({ ...pair, after: Number(value) })}
          />
        </div>
        {data && <Changes changes={data.changes} />}
      </div>
    </Dialog>
  );
}
