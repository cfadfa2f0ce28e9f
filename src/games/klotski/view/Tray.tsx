import zoomOut from 'icon:magnifying-glass-minus';
import zoomIn from 'icon:magnifying-glass-plus';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unwrap } from '../../../engine/result.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { memo } from '../../../ui/hooks.ts';
import { Picture } from '../../../ui/sets/Picture.tsx';
import { cellsIn, columnOf, pointOf, rowOf, type Cell, type Size } from '../grid.ts';
import { parseDraft, type Puzzle } from '../layout.ts';
import { clipPath, outline, svgPath } from '../outline.ts';
import {
  blockOf,
  cellsOf,
  goalOf,
  pieceLettered,
  type Block,
  type Board,
  type Piece,
  type Position,
} from '../position.ts';
import { Drawing, Face, placed, sizeOf, transformOf } from './Face.tsx';
import './Tray.css';
import { isRectangle, t } from './words.ts';

/** The rim adds this many cells to a tray's width, and with its shadow to the height. */
const RIM = { width: 0.48, height: 0.6 };
/** In pixels. A board with smaller cells than this can be zoomed. */
const SMALL_CELL = 34;

/** A tray's width over its height. */
export function proportionOf({ width, height }: Size): number {
  return (width + RIM.width) / (height + RIM.height);
}

/** The places that the goals' pieces must reach. */
function goalBlocks(position: Position): Block[] {
  return position.board.goals.map(({ letter, to }) => ({
    shape: (pieceLettered(position, letter) as Piece).shape,
    at: to,
  }));
}

/** The side of the rim that a lone goal touches, where its door is drawn. */
function exitOf({ width, height }: Size, [goal, ...more]: readonly Block[]): string | undefined {
  if (!goal || more.length > 0) return undefined;
  if (rowOf(goal.at) + goal.shape.height === height) return 'down';
  if (columnOf(goal.at) + goal.shape.width === width) return 'right';
  if (rowOf(goal.at) === 0) return 'up';
  return columnOf(goal.at) === 0 ? 'left' : undefined;
}

/** A picture as it lies across the goals, seen from a place. */
function PictureAcross(props: {
  position: Position;
  picture: string;
  from?: Cell;
  class?: string;
}): JSX.Element {
  const { shape, at } = blockOf(goalBlocks(props.position).flatMap(cellsOf));
  const [area, from] = [pointOf(at), pointOf(props.from ?? 0)];
  const transform = transformOf({ x: area.x - from.x, y: area.y - from.y });
  return (
    <span class={`klotski-photo ${props.class ?? ''}`} style={{ ...sizeOf(shape), transform }}>
      <Picture picture={props.picture} />
    </span>
  );
}

/** A piece as it looks on its board. It is made once, so that a move draws no face again. */
export function useFaces(position: Position, picture?: string): ReadonlyMap<string, JSX.Element> {
  const { board, pieces } = position;
  return useMemo(() => {
    const faces = pieces.map(({ letter, shape }): [string, JSX.Element] => {
      const goal = goalOf(board, letter);
      const part = picture !== undefined && goal !== undefined && (
        <PictureAcross position={position} picture={picture} from={goal} />
      );
      return [letter, <Face shape={shape} isHero={goal !== undefined} picture={part} />];
    });
    return new Map(faces);
  }, [board, picture]);
}

const Floor = memo(({ board }: { readonly board: Board }) => {
  const loops = outline(
    cellsIn(board).filter((cell) => !board.walls.has(cell)),
    { inset: 0, radius: 0.14 },
  );
  const edge = svgPath(loops);
  const gates = outline([...board.gates], { inset: 0.05, radius: 0.1 });
  return (
    <>
      <Drawing size={board}>
        <path class="klotski-lip" d={edge} />
        <path class="klotski-well" d={edge} />
      </Drawing>
      <span class="klotski-ground" style={{ clipPath: clipPath(loops) }}>
        <Drawing size={board}>
          <path class="klotski-shade" d={edge} />
        </Drawing>
      </span>
      {gates.length > 0 && <span class="klotski-gates" style={{ clipPath: clipPath(gates) }} />}
    </>
  );
});

function Goal({ goal, exit }: { goal: Block; exit: string | undefined }): JSX.Element {
  const { shape } = goal;
  const edge = svgPath(outline(shape.cells, { inset: 0.12, radius: 0.14 }));
  const trace = svgPath(outline(shape.cells, { inset: 0, radius: 0.14 }));
  // A door in the rim shows where a rectangle must go. Any other goal is traced over the
  // pieces, with a faint likeness of its own piece on the floor.
  const isTraced = !exit || !isRectangle(shape);
  return (
    <>
      <span class="klotski-goal" style={placed(goal)}>
        <Drawing size={shape}>
          <path d={edge} />
        </Drawing>
        {isTraced && (
          <span class="klotski-faint">
            <Face shape={shape} isHero />
          </span>
        )}
        {exit && <span class="klotski-door" />}
      </span>
      {isTraced && (
        <span class="klotski-traced" style={placed(goal)}>
          <Drawing size={shape}>
            <path d={trace} />
            <path d={trace} />
          </Drawing>
        </span>
      )}
    </>
  );
}

interface TrayProps {
  /** Its `board` must stay the same object for as long as the goals and the shapes do. */
  readonly position: Position;
  readonly picture?: string | undefined;
  /** The goal's piece leaves by its door, or the picture comes whole. */
  readonly isWon?: boolean;
  readonly children: ComponentChildren;
}

/** The wooden tray, as large as fits the nearest size container. */
export function Tray({ position, picture, isWon = false, children }: TrayProps): JSX.Element {
  const { board } = position;
  const { exit, marks, style } = useMemo(() => {
    const goals = goalBlocks(position);
    const side = exitOf(board, goals);
    const across = `var(--tray-width, 100cqw) / ${board.width + RIM.width}`;
    const down = `var(--tray-height, 100cqh) / ${board.height + RIM.height}`;
    return {
      exit: side,
      style: { ...sizeOf(board), fontSize: `max(min(${across}, ${down}), var(--least-cell, 1px))` },
      marks: picture ? (
        <PictureAcross position={position} picture={picture} class="klotski-faint" />
      ) : (
        goals.map((goal) => <Goal goal={goal} exit={side} />)
      ),
    };
  }, [board, picture]);
  return (
    <span
      class={`klotski-tray ${isWon ? 'klotski-won' : ''}`}
      data-exit={exit}
      style={style}
      dir="ltr"
    >
      <span class="klotski-floor">
        <Floor board={board} />
        {marks}
        {children}
        {isWon && picture && (
          <PictureAcross position={position} picture={picture} class="klotski-whole" />
        )}
      </span>
    </span>
  );
}

export function Pieces({ position }: { readonly position: Position }): JSX.Element {
  const faces = useFaces(position);
  return (
    <>
      {position.pieces.map((piece) => (
        <span key={`${piece.shape.key}${piece.at}`} class="klotski-piece" style={placed(piece)}>
          {faces.get(piece.letter)}
        </span>
      ))}
    </>
  );
}

/** A board to look at. It fills its parent, which must have a size of its own. */
export function Thumbnail({ setup }: { readonly setup: Puzzle }): JSX.Element {
  const position = useMemo(() => unwrap(parseDraft(setup)), [setup]);
  return (
    <span class="klotski-fitted" aria-hidden="true">
      <Tray position={position}>
        <Pieces position={position} />
      </Tray>
    </span>
  );
}

/** A level that a player has made, for a page that knows it only as a record. */
export function LevelPicture({ value }: { readonly value: object }): JSX.Element {
  return <Thumbnail setup={(value as { puzzle: Puzzle }).puzzle} />;
}

/** Fits a tray to its parent. Where that makes the cells too small to touch, it offers a zoom. */
export function Zoomable({
  size,
  children,
}: {
  size: Size;
  children: ComponentChildren;
}): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [isCramped, setCramped] = useState(false);
  const [wantsZoom, setWantsZoom] = useState(false);
  const isZoomed = isCramped && wantsZoom;
  useLayoutEffect(() => {
    if (Math.max(size.width, size.height) < 7) return setCramped(false);
    const observer = new ResizeObserver(([entry]) => {
      const { width = 0, height = 0 } = entry?.target.getBoundingClientRect() ?? {};
      setCramped(Math.min(width / size.width, height / size.height) < SMALL_CELL);
    });
    observer.observe(scroller.current?.parentElement as Element);
    return () => observer.disconnect();
  }, [size.width, size.height]);
  useLayoutEffect(() => {
    const wanted = ['[aria-pressed="true"]', '.klotski-hinted', '.klotski-hero', '.klotski-piece'];
    const first = wanted.map((one) => scroller.current?.querySelector(one)).find(Boolean);
    if (isZoomed) first?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [isZoomed]);
  return (
    <div class="klotski-zoomable">
      <div ref={scroller} class={`klotski-fitted ${isZoomed ? 'klotski-zoomed' : ''}`} dir="ltr">
        {children}
      </div>
      {isCramped && (
        <IconButton
          kind="plain"
          icon={isZoomed ? zoomOut : zoomIn}
          label={t('zoom')}
          aria-pressed={isZoomed}
          onClick={() => setWantsZoom(!isZoomed)}
        />
      )}
    </div>
  );
}

/** Whether a finger on this element is meant to pan a zoomed board. */
export function pans({ pointerType, target }: PointerEvent): boolean {
  return pointerType === 'touch' && (target as Element).closest('.klotski-zoomed') !== null;
}
