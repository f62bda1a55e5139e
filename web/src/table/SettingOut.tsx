// Where everything stands, in words, for a player with a tape measure.
import { Sheet } from "../hand/Rules";
import { Dialog, Problem } from "../parts/Dialog";
import { useFetch } from "../parts/hooks";
import type { Game, SheetPart } from "../types";

interface Props {
  game: Game;
  revision: number;
}

function Layout({ game, revision, dated }: Props & { dated?: boolean }) {
  const { data, error, stale } = useFetch<{ status: string; parts: SheetPart[] }>(
    `games/${game.game}/setting-out?revision=${revision}`,
  );
  const shown = stale ? undefined : data;
  return (
    <div class="setting-out">
      <Problem text={error} />
      {shown && dated && <p class="lead">{shown.status}</p>}
      {shown && <Sheet parts={shown.parts} />}
    </div>
  );
}

export function SettingOut(props: Props) {
  return (
    <>
      <p class="help">To see this larger, or print it: Umpire, then “Where everything stands”.</p>
      <Layout {...props} />
    </>
  );
}

export function SettingOutDialog({ game, revision, onClose }: Props & { onClose(): void }) {
  const actions = (
    <>
      <button type="button" onClick={() => print()}>
        Print
      </button>
      <button type="button" class="primary" onClick={onClose}>
        Back
      </button>
    </>
  );
  return (
    <Dialog title="Where everything stands" wide actions={actions} onClose={onClose}>
      <Layout game={game} revision={revision} dated />
    </Dialog>
  );
}
