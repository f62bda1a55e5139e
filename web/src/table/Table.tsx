// A game in play: the board, the one line that says what is wanted, and all that stands beside them.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useLeftCasualties } from "../campaign/casualties";
import { revisionOfBattle } from "../campaign/PastBattles";
import { Dialogs, isAboutPresent } from "../hand/Dialogs";
import { isMidOrder, type Opened, type Placing } from "../hand/opened";
import { Problem } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { AlbumContext, useAlbumOf } from "../photos/album";
import { messageOf } from "../server";
import type { Game, Piece, Scene } from "../types";
import { AdvicePanel, useAdviser } from "./Advice";
import { History } from "./History";
import { Panels, PieceCard } from "./Panels";
import { Question } from "./Question";
import { Recap, useRecap } from "./Recap";
import { Records } from "./Records";
import { promptWhileShowing, Showing, Telling } from "./Showing";
import { type Session, useGame } from "./useGame";
import { usePlay } from "./usePlay";
import { usePlayback } from "./usePlayback";
import { useSteadyHand } from "./useSteadyHand";

function sideColours({ ground }: Scene): Record<string, string> {
  return Object.fromEntries(
    ground.colours.flatMap((colours, side) =>
      Object.entries(colours).map(([part, colour]) => [`--${part}-${side}`, colour]),
    ),
  );
}

/** Keeps the keyboard in the box whose buttons have just been replaced. */
function useKeptFocus(key: string) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [key]);
  return box;
}

/** Whether something has been so for long enough to be worth a word. */
function useLasting(now: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    const timer = now ? setTimeout(() => setLasting(true), 200) : undefined;
    return () => clearTimeout(timer);
  }, [now]);
  return now && lasting;
}

function Playing({ game, session }: { game: Game; session: Session }) {
  const [lookingAt, setLookingAt] = useState<number>();
  const [opened, setOpened] = useState<Opened>();
  const [placing, setPlacing] = useState<Placing>();
  const [refusal, setRefusal] = useState<{ text: string; at: number }>();
  const [picking, setPicking] = useState(false);
  const recap = useRecap(game);
  const playback = usePlayback(game, lookingAt);
  const { scene, beat } = playback;
  const live = lookingAt === undefined && !beat && !placing && !picking;

  const attempt = (task: Promise<unknown>) => {
    setRefusal(undefined);
    task.catch((error) => setRefusal({ text: messageOf(error), at: Date.now() }));
  };
  const give = (line: string) => attempt(session.change("answer", { line }));
  const play = usePlay(game, live, give);
  const adviser = useAdviser(game);
  const thinking =
    useLasting(session.busy) &&
    game.sides.some(({ id, automatic }) => !automatic && game.seating.players[id] === "search");
  const stage = `${playback.revision} ${live}`;
  const box = useKeptFocus(`${stage} ${play.actor?.number} ${Boolean(play.plan)} ${play.narrowed}`);
  const ignoreDoubleTap = useSteadyHand(`${playback.revision} ${Boolean(beat)}`);
  useEffect(() => {
    document.title = `${game.title} – Sandtable`;
  }, [game.title]);
  useEffect(() => {
    const timer = setTimeout(() => setRefusal(undefined), 9000);
    return () => clearTimeout(timer);
  }, [refusal]);

  function putDown(): void {
    setPicking(false);
    setPlacing(undefined);
  }

  function open(dialog: Opened | undefined): void {
    if (dialog && isAboutPresent(dialog)) setLookingAt(undefined);
    putDown();
    setOpened(dialog);
  }

  function look(revision: number | undefined): void {
    putDown();
    setLookingAt(revision);
  }

  /** Only the present can be changed, so that is what the board must show. */
  function pick(): void {
    setLookingAt(undefined);
    playback.catchUp();
    setPicking(true);
  }

  const editPiece = (piece: Piece) => scene === game.scene && open({ dialog: "piece", piece });

  function undo(): void {
    const { order, take_back } = game.undo;
    const throwing = game.waiting?.for === "throw" || game.waiting?.for === "card";
    if (take_back || order === null || (throwing && game.undo.throw)) open({ dialog: "undo" });
    else attempt(session.change("undo"));
  }

  let prompt = game.waiting?.prompt ?? scene.prompt;
  if (thinking) prompt = "The enemy is thinking…";
  if (beat) prompt = promptWhileShowing(playback);
  if (lookingAt !== undefined) prompt = `Looking back at step ${lookingAt} of ${game.revision}.`;
  if (placing) prompt = `Tap the board where ${placing.name} should stand.`;
  if (picking) prompt = "Tap the piece to move or change.";
  const asksOfTable = live && game.seating.real_table && isMidOrder(game);
  const inspected = scene.pieces.find((piece) => piece.number === play.inspected?.number);
  const isActor = inspected?.number === play.actor?.number;
  const card = live && inspected && <PieceCard piece={inspected} onEdit={() => editPiece(inspected)} />;
  const hasBoard = scene.board !== "none";

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches events on their way to the real controls
    <div
      class={`table ${hasBoard ? "" : "boardless"}`}
      style={sideColours(scene)}
      onClickCapture={ignoreDoubleTap}
      onKeyDown={(event) => event.key === "Escape" && !opened && play.cancel()}
    >
      <header class="bar">
        <a class="button icon-button" href="#/" aria-label="Home">
          <Icon name="home" />
        </a>
        <div class="title">
          <h1>{game.title}</h1>
          <p>{scene.status}</p>
        </div>
        <button type="button" disabled={!live || (game.undo.order === null && !game.undo.throw)} onClick={undo}>
          <Icon name="undo" /> <span>Undo</span>
        </button>
        <button type="button" disabled={!live} aria-expanded={live && adviser.open} onClick={adviser.toggle}>
          <Icon name="advice" /> <span>Advice</span>
        </button>
        <button type="button" disabled={Boolean(placing)} onClick={() => open({ dialog: "rules" })}>
          <Icon name="rules" /> <span>Rules</span>
        </button>
        <button type="button" disabled={Boolean(placing)} onClick={() => open({ dialog: "menu" })}>
          <Icon name="menu" /> <span>Umpire</span>
        </button>
      </header>
      <main>
        <div class="field">
          {hasBoard && (
            <Board
              scene={scene}
              play={picking ? { ...play, touchPiece: editPiece } : play}
              suggestions={(live && adviser.advice?.suggestions) || []}
              onSuggestion={give}
              onBattle={(number) => attempt(revisionOfBattle(game, number).then(look))}
              onPlace={placing && ((place) => attempt(placing.put(place)))}
            />
          )}
          <Panels scene={scene} />
        </div>
        <div class="aside">
          <p class={`prompt ${session.busy ? "busy" : ""} ${game.result && live ? "over" : ""}`} role="status">
            {prompt}
          </p>
          <div class="answers" ref={box} tabIndex={-1} data-revision={live ? game.revision : undefined}>
            <Problem text={refusal?.text} />
            {(placing || picking) && (
              <button type="button" onClick={putDown}>
                Cancel
              </button>
            )}
            {lookingAt !== undefined && <History game={game} revision={lookingAt} onLook={look} />}
            {beat && <Showing playback={playback} beat={beat} />}
            {live && adviser.open && <AdvicePanel game={game} adviser={adviser} give={give} />}
            {live && <Recap {...recap} />}
            {asksOfTable && <Telling events={game.steps.at(-1)?.events ?? []} large={false} />}
            {!isActor && card}
            {live && (
              <Question
                key={game.revision}
                game={game}
                play={play}
                give={give}
                onHistory={() => look(1)}
                onBriefing={() => open({ dialog: "briefing" })}
              />
            )}
            {isActor && !play.plan && inspected?.details.length !== 0 && card}
          </div>
          <Records
            game={game}
            playback={playback}
            reachBack={session.reachBack}
            onLook={look}
            onPiece={(piece) => lookingAt === undefined && !placing && editPiece(piece)}
          />
        </div>
      </main>
      {opened && (
        <Dialogs
          key={opened.dialog}
          game={game}
          session={session}
          opened={opened}
          onOpen={open}
          placing={placing}
          onPlacing={setPlacing}
          onPicking={pick}
          onHistory={() => look(game.revision)}
        />
      )}
    </div>
  );
}

function Illustrated(props: { game: Game; session: Session }) {
  useLeftCasualties(props.game.game);
  return (
    <AlbumContext.Provider value={useAlbumOf(props.game.game)}>
      <Playing {...props} />
    </AlbumContext.Provider>
  );
}

export function Table({ id }: { id: string }) {
  const session = useGame(id);
  if (session.game) return <Illustrated game={session.game} session={session} />;
  return (
    <main class="notice">
      <h1>{session.failure ? "This game cannot be opened" : "Setting out the table…"}</h1>
      <Problem text={session.failure} />
      <a class="button" href="#/">
        Home
      </a>
    </main>
  );
}
