import { Dialog } from "../parts/Dialog";
import { usePages } from "./Pages";

/** One page to set a scenario's table from. */
export function BriefingPrintDialog({
  scenario,
  title,
  onClose,
}: {
  scenario: string;
  title: string;
  onClose(): void;
}) {
  const { actions, preview } = usePages(`scenarios/${encodeURIComponent(scenario)}/print.html?parts=briefing`, title);
  return (
    <Dialog title="The briefing" wide actions={actions} onClose={onClose}>
      <div class="kit-preview">{preview}</div>
    </Dialog>
  );
}
