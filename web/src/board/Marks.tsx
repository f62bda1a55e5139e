// What is drawn over the server's picture: where a piece can go, what it can strike, and what has just happened.
import { chanceOf, isOnBoard, isUncertain, samePlace } from "../table/offers";
import type { Plan } from "../table/usePlay";
import type { Offer, Pair, Piece, Scene, Suggestion } from "../types";
import { bearing, distance, STOP_REACH, step } from "./geometry";

interface TagProps {
  at: Pair;
  text: string;
  size: number;
  kind: string;
}

const TAG_HEIGHT = 24;
const tagWidth = (text: string) => text.length * 9 + 14;

const overlap = (a: TagProps, b: TagProps) =>
  2 * Math.abs(a.at[0] - b.at[0]) < tagWidth(a.text) * a.size + tagWidth(b.text) * b.size &&
  2 * Math.abs(a.at[1] - b.at[1]) < TAG_HEIGHT * (a.size + b.size);

/** A tag that would lie on an earlier one is left out. Its order's button still gives the chance. */
function uncrowded(tags: TagProps[]): TagProps[] {
  const kept: TagProps[] = [];
  for (const tag of tags) if (!kept.some((other) => overlap(tag, other))) kept.push(tag);
  return kept;
}

function Tag({ at, text, size, kind }: TagProps) {
  const width = tagWidth(text);
  return (
    <g class={`tag ${kind}`} transform={`translate(${at}) scale(${size})`}>
      <rect x={-width / 2} y={-TAG_HEIGHT / 2} width={width} height={TAG_HEIGHT} rx={TAG_HEIGHT / 2} />
      <text y={5.5}>{text}</text>
    </g>
  );
}

/** The outline of a cell, or of a piece on a measured table. */
function Outline(props: { scene: Scene; at: Pair; piece?: Piece; facing?: number; kind: string }) {
  const { outline, stops, inch = 1 } = props.scene.ground;
  if (stops) return <circle class={props.kind} cx={props.at[0]} cy={props.at[1]} r={STOP_REACH} />;
  if (outline)
    return <polygon class={props.kind} transform={`translate(${props.at}) scale(0.94)`} points={outline.join(" ")} />;
  const width = (props.piece?.width ?? 2) * inch + 8;
  const depth = (props.piece?.depth ?? 2) * inch + 8;
  return (
    <g class={props.kind} transform={`translate(${props.at}) rotate(${props.facing ?? props.piece?.facing ?? 0})`}>
      <rect x={-width / 2} y={-depth / 2} width={width} height={depth} rx={5} />
      {props.facing !== undefined && <path d={`M-14 ${-depth / 2}l14-18 14 18z`} />}
    </g>
  );
}

/** Its range, opening from its front corners. */
function FieldOfFire({ piece, at, facing, inch }: { piece: Piece; at: Pair; facing: number; inch: number }) {
  if (!piece.range) return null;
  const range = piece.range * inch;
  const half = ((piece.width ?? 0) * inch) / 2;
  const front = (-(piece.depth ?? 0) * inch) / 2;
  const left = step([-half, front], -(piece.arc ?? 0), range);
  const right = step([half, front], piece.arc ?? 0, range);
  const curve = `A${range} ${range} 0 0 1`;
  return (
    <path
      class="field-of-fire"
      transform={`translate(${at}) rotate(${facing})`}
      d={`M${-half} ${front}L${left}${curve} ${-half} ${front - range}H${half}${curve} ${right}L${half} ${front}`}
    />
  );
}

function arrow(from: Pair, to: Pair): string {
  const way = bearing(from, to);
  const tip = step(to, way, -Math.min(24, distance(from, to) / 3));
  return `M${from}L${tip}M${step(tip, way + 150, 20)}L${tip}L${step(tip, way - 150, 20)}`;
}

export function Traces({ scene }: { scene: Scene }) {
  return (
    <g>
      {scene.traces.map(({ from, to, strike }) => (
        <path key={`${from} ${to}`} class={strike ? "trace strike" : "trace"} d={arrow(from, to)} />
      ))}
    </g>
  );
}

/** Where a suggestion leads or, if it leads nowhere, the piece that it is for. */
export function placeOf(scene: Scene, { at, piece }: Suggestion): Pair | undefined {
  return at ?? scene.pieces.find(({ number }) => number === piece)?.at;
}

/** Each as an arrow, and a numbered disc that gives the order. Discs that would overlap stand side by side. */
export function Suggestions({ scene, suggestions, size }: { scene: Scene; suggestions: Suggestion[]; size: number }) {
  const radius = 15 * size;
  const discs: Pair[] = [];
  const marks = suggestions.flatMap((suggestion, index) => {
    const at = placeOf(scene, suggestion);
    if (!at) return [];
    const piece = scene.pieces.find(({ number }) => number === suggestion.piece);
    const occupied = scene.pieces.some((other) => other.at && distance(other.at, at) < radius);
    const disc: Pair = occupied ? [at[0] + radius, at[1] - 1.4 * radius] : [...at];
    while (discs.some((other) => distance(other, disc) < 2 * radius)) disc[0] += radius / 4;
    discs.push(disc);
    return [{ ...suggestion, at, disc, piece, number: index + 1 }];
  });
  return (
    <g>
      {marks.map(({ order, at, piece, facing }) => (
        <g key={order}>
          {facing !== undefined && <Outline scene={scene} at={at} piece={piece} facing={facing} kind="advised" />}
          {piece?.at && !samePlace(piece.at, at) && (
            <>
              <path class="advised halo" d={arrow(piece.at, at)} />
              <path class="advised" d={arrow(piece.at, at)} />
            </>
          )}
        </g>
      ))}
      {marks.map(({ order, disc, number }) => (
        <g key={order} class="advised-disc" data-advised={order} transform={`translate(${disc}) scale(${size})`}>
          <circle r={15} />
          <text y={6.5}>{number}</text>
        </g>
      ))}
    </g>
  );
}

/** Under the pieces. */
export function Reach({ scene, piece, plan }: { scene: Scene; piece?: Piece; plan?: Plan }) {
  const { inch } = scene.ground;
  if (!piece?.at || !inch) return null;
  const planned = plan?.preview?.legal ? plan.preview : undefined;
  return (
    <g>
      <FieldOfFire
        piece={piece}
        at={planned?.at ?? piece.at}
        facing={planned?.facing ?? piece.facing ?? 0}
        inch={inch}
      />
      {piece.move && <circle class="reach" cx={piece.at[0]} cy={piece.at[1]} r={(piece.reach ?? 0) * inch} />}
    </g>
  );
}

export function Targets({
  scene,
  offers,
  actor,
  size,
}: {
  scene: Scene;
  offers: Offer[];
  actor?: Piece;
  size: number;
}) {
  const touchable = offers.filter((offer) => isOnBoard(offer, scene.pieces));
  const places = touchable.filter(
    (offer, index) => touchable.findIndex((other) => samePlace(other.at, offer.at)) === index,
  );
  const tags: TagProps[] = [];
  const risks: TagProps[] = [];
  const marks = places.map(({ at = [0, 0] }) => {
    const here = touchable.filter((offer) => samePlace(offer.at, at));
    const target = scene.pieces.find((piece) => samePlace(piece.at, at) && piece.side !== actor?.side);
    const doubtful = here.filter(isUncertain);
    const words = doubtful.map(
      (offer) => `${here.length > 1 ? `${offer.caption.split(" ")[0]} ` : ""}${chanceOf(offer)}`,
    );
    const text = words.slice(0, 2).join(" · ") || (here.some((offer) => offer.rough) ? "measure" : "");
    const below = scene.ground.outline ? Math.abs(scene.ground.outline[0]?.[1] ?? 0) - 12 : 0;
    const course = target ? undefined : here[0]?.facing;
    if (course === undefined && text)
      tags.push({ at: [at[0], at[1] + below], text, size, kind: target ? "hostile" : "" });
    else if (course !== undefined && doubtful[0]) {
      const risk = `risk ${chanceOf(doubtful[0], 1 - doubtful[0].probability)}`;
      risks.push({ at: step(at, course, 46 * size), text: risk, size: size * 0.8, kind: "hostile" });
    }
    return (
      <g key={String(at)} data-offer={here[0]?.order}>
        {course === undefined ? (
          <Outline scene={scene} at={at} piece={target ?? actor} kind={target ? "target" : "destination"} />
        ) : (
          // Whole hulls would lie on top of each other, so each course is an arrowhead where it would end.
          <path
            class={`course ${text ? "risky" : ""}`}
            transform={`translate(${at}) rotate(${course}) scale(${size})`}
            d="M0-16l11 27-11-6-11 6z"
          />
        )}
      </g>
    );
  });
  return (
    <g>
      {marks}
      {uncrowded([...tags, ...risks]).map((tag) => (
        <Tag key={String(tag.at)} {...tag} />
      ))}
    </g>
  );
}

export function Chosen({
  scene,
  piece,
  turnable,
  size,
}: {
  scene: Scene;
  piece: Piece;
  turnable: boolean;
  size: number;
}) {
  if (!piece.at) return null;
  const grip = step(piece.at, piece.facing ?? 0, ((piece.depth ?? 0) / 2) * (scene.ground.inch ?? 0) + 46 * size);
  return (
    <g>
      <Outline scene={scene} at={piece.at} piece={piece} kind="chosen" />
      {turnable && (
        <g class="turn-grip" data-grip transform={`translate(${grip}) rotate(${piece.facing}) scale(${size})`}>
          <circle r={30} class="finger" />
          <circle r={15} />
          <path d="M7.5 2A8 8 0 1 1 5-6M6-11v6h-6" />
        </g>
      )}
    </g>
  );
}

/** The piece where a plan would leave it, and a ruler to there. */
export function Ghost({ scene, plan, size }: { scene: Scene; plan: Plan; size: number }) {
  const { piece, preview, turning } = plan;
  const from = piece.at ?? plan.to;
  const accepted = preview?.legal ? preview : undefined;
  const at = accepted?.at ?? (turning ? from : plan.to);
  const facing = accepted?.facing ?? (turning ? bearing(from, plan.to) : (piece.facing ?? 0));
  const text = turning ? `${facing}°` : `${(distance(from, at) / (scene.ground.inch ?? 1)).toFixed(1)}″`;
  const end = turning ? plan.to : at;
  const refused = preview?.legal === false;
  return (
    <g>
      <path class="ruler" d={`M${from}L${end}`} />
      <Outline scene={scene} at={at} piece={piece} facing={facing} kind={refused ? "ghost refused" : "ghost"} />
      {scene.ground.inch && (
        <Tag
          at={[end[0], end[1] - 70 * size]}
          text={refused ? `✕ ${text}` : text}
          size={size}
          kind={refused ? "hostile" : ""}
        />
      )}
    </g>
  );
}
