// A game in play: the board, the one line that says what is wanted, and all that stands beside them.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useLeftCasualties } from "../campaign/casualties";
import { revisionOfBattle } from "../campaign/PastBattles";
import { PlanCard } from "../generals/Plans";
import { Dialogs, isAboutPresent } from "../hand/Dialogs";
import type { Opened, Placing } from "../hand/opened";
import { Clerk } from "../ownbook/Clerk";
import { sketched, useSketch } from "../ownbook/useSketch";
import { Problem } from "../parts/Dialog";
import { AlbumContext, useAlbumOf } from "../photos/album";
import type { Game, Piece, Scene } from "../types";
import { AdvicePanel, useAdviser } from "./Advice";
import { Bar } from "./Bar";
import { History } from "./History";
import { Latest } from "./Latest";
import { Panels, PieceCard } from "./Panels";
import { Question } from "./Question";
import { Recap, useRecap } from "./Recap";
import { Records } from "./Records";
import { promptWhileShowing, Showing, ShowingButtons } from "./Showing";
import { Thinking } from "./Thinking";
import { promptForSeveral } from "./ThrowPad";
import { type Session, useGame } from "./useGame";
import { usePlay } from "./usePlay";
import { usePlayback } from "./usePlayback";
import { useAttempts, useHindrance } from "./useRefusal";
import { useSteadyHand } from "./useSteadyHand";

function sideColours({ ground }: Scene): Record<string, string> {
  return Object.fromEntries(
    ground.colours.flatMap((colours, side) =>
      Object.entries(colours).map(([part, colour]) => [`--${part}-${side}`, colour]),
    ),
  );
}

/** Keeps the eye and the keyboard at the top of the box whose buttons have just been replaced. Which box scrolls depends on the screen. */
function useKeptFocus(key: string) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, 0);
    box.current?.parentElement?.scrollTo(0, 0);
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
  const [picking, setPicking] = useState(false);
  const recap = useRecap(game);
  const playback = usePlayback(game, lookingAt, opened !== undefined);
  const { scene, showing } = playback;
  const live = lookingAt === undefined && !showing && !placing && !picking;

  const { attempt, refusal, forget } = useAttempts(game);
  const give = (line: string) => attempt(session.change("answer", { line }));
  const keeping = game.own_book !== undefined && game.own_book.stage !== "deploying" && game.waiting !== null;
  const ledger = keeping && live && game.waiting?.for === "order" ? game.own_book : undefined;
  const sketch = useSketch(game, give);
  const ordering = usePlay(game, live, give);
  const play = ledger ? sketch.play : ordering;
  const hindrance = useHindrance(game, ordering);
  useEffect(forget, [play.touch]);
  const problem = refusal ?? hindrance;
  const adviser = useAdviser(game);
  const thinking =
    useLasting(session.busy) &&
    game.sides.some(({ id, automatic }) => !automatic && game.seating.players[id] === "search");
  const stage = `${playback.revision} ${live}`;
  const box = useKeptFocus(
    ledger
      ? `${scene.status} ${ledger.stage} ${problem}`
      : `${stage} ${play.actor?.number} ${Boolean(play.plan)} ${play.narrowed} ${problem} ${adviser.open}`,
  );
  const ignoreDoubleTap = useSteadyHand(`${playback.revision} ${showing}`);
  useEffect(() => {
    document.title = `${game.title} – Sandtable`;
  }, [game.title]);
  const shownFrom = (playback.round?.since ?? Number.POSITIVE_INFINITY) + 1;
  useEffect(() => {
    if (shownFrom < (game.steps[0]?.revision ?? 0)) attempt(session.reachBack(shownFrom));
  }, [shownFrom]);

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

  const editPiece = (piece: Piece) => playback.revision === game.revision && open({ dialog: "piece", piece });

  function undo(): void {
    const { order, take_back } = game.undo;
    const throwing = game.waiting?.for === "throw" || game.waiting?.for === "card";
    if (take_back || order === null || (throwing && game.undo.throw)) open({ dialog: "undo" });
    else attempt(session.change("undo"));
  }

  let prompt = game.waiting?.prompt ?? scene.prompt;
  if (game.waiting?.for === "throw" && game.waiting.next.length > 0) prompt = promptForSeveral(game.waiting);
  if (game.waiting?.for === "house_rule") prompt = "A house rule comes into play.";
  if (thinking) prompt = "The enemy is thinking…";
  if (showing) prompt = promptWhileShowing(playback);
  if (lookingAt !== undefined) prompt = `Looking back at step ${lookingAt} of ${game.revision}.`;
  if (placing) prompt = `Tap the board where ${placing.name} should stand.`;
  if (picking) prompt = "Tap the piece to move or change.";
  const inspected = scene.pieces.find((piece) => piece.number === play.inspected?.number);
  const isActor = inspected?.number === play.actor?.number;
  const card = live && !ledger && inspected && <PieceCard piece={inspected} onEdit={() => editPiece(inspected)} />;
  const hasBoard = scene.board !== "none";
  const roomy = playback.hold ? game.seating.real_table : game.waiting !== null && game.waiting.for !== "order";
  const withFigures = game.seating.real_table || Object.values(game.seating.dice).some((how) => how !== "auto");

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches events on their way to the real controls
    <div
      class={`table ${hasBoard ? "" : "boardless"} ${withFigures ? "with-figures" : ""} ${keeping ? "keeping" : roomy ? "roomy" : ""}`}
      style={sideColours(scene)}
      onClickCapture={ignoreDoubleTap}
      onKeyDown={(event) => event.key === "Escape" && !opened && play.cancel()}
    >
      <Bar
        game={game}
        status={scene.status}
        live={live}
        mayUndo={live || playback.hold === "figures"}
        placing={Boolean(placing)}
        adviser={adviser}
        onUndo={undo}
        onOpen={open}
      />
      <main>
        <div class="field">
          {hasBoard && (
            <Board
              scene={ledger ? sketched(game) : scene}
              whole={playback.hold === "setting_out" || ledger !== undefined}
              play={picking ? { ...play, touchPiece: editPiece } : play}
              suggestions={(live && adviser.advice?.suggestions) || []}
              onSuggestion={give}
              onBattle={(number) => attempt(revisionOfBattle(game, number).then(look))}
              onPlace={placing && ((place) => attempt(placing.put(place)))}
            />
          )}
          <Panels scene={scene} />
        </div>
        <div class={`aside ${playback.hold ? "held" : ""}`}>
          {live && !ledger && <Latest game={game} round={playback.round} />}
          <p class={`prompt ${session.busy ? "busy" : ""} ${game.result && live ? "over" : ""}`} role="status">
            {prompt}
          </p>
          {thinking && <Thinking game={game.game} />}
          <div class="below">
            <div
              class="answers"
              ref={box}
              tabIndex={-1}
              data-revision={live ? game.revision : undefined}
              data-held={playback.hold && playback.settled ? playback.revision : undefined}
            >
              <Problem text={problem} />
              {(placing || picking) && (
                <button type="button" onClick={putDown}>
                  Cancel
                </button>
              )}
              {lookingAt !== undefined && <History game={game} revision={lookingAt} onLook={look} />}
              {showing && <Showing game={game} playback={playback} />}
              {live && adviser.open && <AdvicePanel game={game} adviser={adviser} give={give} />}
              {live && <Recap {...recap} />}
              {live && game.generals?.field && <PlanCard game={game} onOpen={() => open({ dialog: "plan" })} />}
              {!isActor && card}
              {ledger && (
                <Clerk
                  game={game}
                  ledger={ledger}
                  session={session}
                  sketch={sketch}
                  give={give}
                  attempt={attempt}
                  onSettingOut={() => open({ dialog: "setting out" })}
                />
              )}
              {live && !ledger && (
                <Question
                  key={game.revision}
                  game={game}
                  play={play}
                  give={give}
                  giveAll={(answers) => attempt(session.answerInTurn(answers))}
                  onSeating={(changes) => attempt(session.change("seating", changes))}
                  onHistory={() => look(1)}
                  onBriefing={() => open({ dialog: "briefing" })}
                  onBook={(book) => session.change("book", { book })}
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
          {showing && <ShowingButtons game={game} playback={playback} />}
        </div>
      </main>
      {opened && (
        <Dialogs
          key={opened.dialog}
          game={game}
          session={session}
          opened={opened}
          shown={playback.revision}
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
