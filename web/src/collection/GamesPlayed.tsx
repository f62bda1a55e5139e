// The games played under each rule set, against six games of six.

import { useState } from "preact/hooks";
import { gameAddress } from "../address";
import { TextBox } from "../parts/Boxes";
import { Choice } from "../parts/Choice";
import { Dialog, Problem } from "../parts/Dialog";
import { useFetch, useTask } from "../parts/hooks";
import { Icon, IconButton } from "../parts/Icon";
import { request } from "../server";
import type { Play, Played } from "./types";

const GOAL = 6;
const KINDS = { saved: "", deleted: "since deleted", away: "away from the screen" };

/** By the local clock, as "2017-04-30". */
function today(): string {
  return new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function AddPlay(props: { played: Played[]; onAdded(date: string): void; onClose(): void }) {
  const [play, setPlay] = useState({ rules: "", title: "", date: today() });
  const add = () => request("POST", "collection/tally", play).then(() => props.onAdded(play.date || today()));
  return (
    <Dialog
      title="A game played away from the screen"
      onClose={props.onClose}
      onSubmit={() => add().then(props.onClose)}
      submit="Count it"
    >
      <TextBox
        label="Rules"
        help="One of Sandtable's, or any others."
        value={play.rules}
        suggestions={props.played.map(({ title }) => title)}
        autofocus
        onChange={(rules) => setPlay({ ...play, rules })}
      />
      <TextBox label="Date" type="date" value={play.date} onChange={(date) => setPlay({ ...play, date })} />
      <TextBox label="Note" value={play.title} onChange={(title) => setPlay({ ...play, title })} />
    </Dialog>
  );
}

function Entry({ play: { entry, game, title, date, kind }, onForget }: { play: Play; onForget(): void }) {
  return (
    <li>
      <span>
        <time class="help">{new Date(`${date}T12:00`).toLocaleDateString("en-GB", { dateStyle: "medium" })}</time>{" "}
        {game ? <a href={gameAddress(game)}>{title}</a> : title} <span class="help">{KINDS[kind]}</span>
      </span>
      {entry && <IconButton name="close" label={`Take off the tally: ${title || date}`} onClick={onForget} />}
    </li>
  );
}

export function GamesPlayed() {
  const { data, error, reload } = useFetch<{ tally: Played[] }>("collection/tally");
  const [year, setYear] = useState(today().slice(0, 4));
  const [adding, setAdding] = useState(false);
  const task = useTask();
  const played = data?.tally ?? [];
  const years = new Set(
    [today(), ...played.flatMap(({ plays }) => plays.map(({ date }) => date))].map((date) => date.slice(0, 4)),
  );
  const shown = played
    .map((group) => ({ ...group, plays: group.plays.filter(({ date }) => date.startsWith(year)) }))
    .sort((a, b) => b.plays.length - a.plays.length);
  const counted = shown.slice(0, GOAL).reduce((sum, { plays }) => sum + Math.min(plays.length, GOAL), 0);
  const forget = ({ entry }: Play) => task.run(() => request("DELETE", `collection/tally/${entry}`).then(reload));
  return (
    <section class="lab-card">
      <header class="collection-heading">
        <h2>
          Six games of six: {counted} of {GOAL * GOAL}
        </h2>
        <button type="button" class="primary" onClick={() => setAdding(true)}>
          <Icon name="plus" /> Add a game
        </button>
      </header>
      <p class="help">
        Every game that you finish here is counted, even if you delete it later. Add any others yourself.
      </p>
      {(years.size > 1 || !years.has(year)) && (
        <Choice
          legend="Year"
          value={year}
          onChange={setYear}
          options={[
            ...[...years]
              .sort()
              .reverse()
              .map((each) => ({ value: each, label: each })),
            { value: "", label: "All" },
          ]}
        />
      )}
      <Problem text={task.error ?? error} />
      <div>
        {shown.map(({ rules, title, plays }) => (
          <details key={rules} class="collection-played">
            <summary>
              <strong>{title}</strong>
              <span class="collection-boxes">
                {Array.from({ length: GOAL }, (_, box) => (
                  <span key={box}>{box < plays.length && <Icon name="tick" />}</span>
                ))}
              </span>
              <span>{plays.length === 1 ? "1 game" : `${plays.length} games`}</span>
            </summary>
            <ul>
              {plays.map((play) => (
                <Entry key={`${play.game} ${play.entry}`} play={play} onForget={() => forget(play)} />
              ))}
              {plays.length === 0 && <li class="help">None yet.</li>}
            </ul>
          </details>
        ))}
      </div>
      {adding && (
        <AddPlay
          played={played}
          onAdded={(date) => {
            setYear(year && date.slice(0, 4));
            reload();
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}
