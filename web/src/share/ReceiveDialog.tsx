// A scenario that came as a link or a file. Nothing is kept until the player adds it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { startUsualGame } from "../home/NewGame";
import { Dialog, Problem } from "../parts/Dialog";
import { useTask } from "../parts/hooks";
import { request } from "../server";
import { workshopAddress } from "../workshop/address";
import { fileNameFor, keepUnsaved } from "../workshop/files";
import type { Sent } from "./link";
import { Preview, type Previewed } from "./Preview";

/** The name that it has here, or would get. */
interface Arrival {
  name: string;
  here: boolean;
}

/** One that cannot be played has no `scenario`, and its mistake is among the `problems`. */
interface Seen extends Arrival {
  scenario?: Previewed;
  is_rulebook?: boolean;
  picture?: string;
  problems: { message: string; warning: boolean; line?: number }[];
}

interface Props {
  sent: Sent;
  /** Shown while it has not been added. */
  advice?: ComponentChildren;
  onAdded?(): void;
  onClose(): void;
}

const send = <T,>(route: string, { name, content }: Sent) =>
  request<T>("PUT", `workshop/${route}/${encodeURIComponent(fileNameFor(name))}`, content);

function standingOf(seen: Seen, added: boolean, sentAs: string): string {
  if (added) return `Added to your ${seen.is_rulebook ? "rulebooks" : "scenarios"}, as “${seen.name}”.`;
  if (seen.here) return `You have this already, as “${seen.name}”.`;
  if (!seen.scenario) return "It has a mistake, so it cannot be played.";
  const renamed = `Another ${seen.is_rulebook ? "file" : "scenario"} is called “${sentAs}”, so this one will be “${seen.name}”.`;
  return seen.name === sentAs ? "Nothing is kept until you add it." : renamed;
}

export function ReceiveDialog({ sent, advice, onAdded, onClose }: Props) {
  const [{ seen, added = false }, setState] = useState<{ seen?: Seen; added?: boolean }>({});
  const task = useTask();
  useEffect(() => task.run(async () => setState({ seen: await send<Seen>("previews", sent) })), []);
  if (!seen)
    return (
      <Dialog title={task.error ? "This cannot be added" : sent.name} onClose={onClose}>
        <Problem text={task.error} />
      </Dialog>
    );

  const here = seen.here || added;
  async function proceed(seen: Seen): Promise<void> {
    if (here && seen.scenario) return startUsualGame(seen.name);
    const arrival = await send<Arrival>("received", sent);
    if (!arrival.here) keepUnsaved(arrival.name, undefined);
    setState({ seen: { ...seen, ...arrival }, added: !arrival.here });
    onAdded?.();
    if (!seen.scenario) location.hash = workshopAddress({ scenario: arrival.name });
  }
  return (
    <Dialog
      title={seen.scenario?.title ?? sent.name}
      wide
      onClose={onClose}
      onSubmit={() => proceed(seen)}
      submit={seen.scenario ? (here ? "Play" : "Add") : here ? "Mend it" : "Add it, and mend it"}
      actions={
        <>
          <p class="arrival" role="status">
            {standingOf(seen, added, fileNameFor(sent.name))}
          </p>
          {here && seen.scenario && (
            <a class="button" href={workshopAddress({ scenario: seen.name })}>
              Change it
            </a>
          )}
        </>
      }
    >
      {seen.problems.map(({ message, warning, line }, index) => (
        <p key={index} class={warning ? "caution" : "problem"}>
          {line ? `Line ${line}: ${message}` : message}
        </p>
      ))}
      {!here && advice}
      {seen.scenario && <Preview scenario={seen.scenario} picture={seen.picture} />}
    </Dialog>
  );
}
