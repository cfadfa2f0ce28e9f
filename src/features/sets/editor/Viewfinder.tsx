import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { areaOf, moved, type Frame } from '../../../content/photos/frame.ts';

interface ViewfinderProps {
  readonly picture: HTMLCanvasElement;
  readonly frame: Frame;
  readonly onChange: (frame: Frame) => void;
}

type Point = Pick<Frame, 'x' | 'y'>;

/** A press that strays less than this share of the picture is a tap. */
const TAP_REACH = 0.02;

function pointOf(event: PointerEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: (event.clientX - box.x) / box.width, y: (event.clientY - box.y) / box.height };
}

/** The whole picture, dimmed outside its frame. A drag moves the frame, and a tap centres it. */
export function Viewfinder({ picture, frame, onChange }: ViewfinderProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const press = useRef<{ from: Point; frame: Frame; dragged: boolean } | undefined>(undefined);
  useLayoutEffect(() => holder.current?.replaceChildren(picture), [picture]);

  function drag(event: PointerEvent): void {
    if (!press.current) return;
    const { x, y } = pointOf(event);
    const [dx, dy] = [x - press.current.from.x, y - press.current.from.y];
    press.current.dragged ||= Math.hypot(dx, dy) > TAP_REACH;
    if (press.current.dragged) onChange(moved(press.current.frame, picture, dx, dy));
  }

  const { left, top, width, height } = areaOf(frame, picture);
  const across = (pixels: number): string => `${(100 * pixels) / picture.width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / picture.height}%`;
  return (
    <div
      class="viewfinder"
      style={{ '--shape': picture.width / picture.height }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        press.current = { from: pointOf(event), frame, dragged: false };
      }}
      onPointerMove={drag}
      onPointerUp={(event) => {
        if (press.current?.dragged === false) onChange({ ...frame, ...pointOf(event) });
      }}
      onLostPointerCapture={() => (press.current = undefined)}
    >
      <div ref={holder} />
      <div
        class="viewfinder-frame"
        style={{ left: across(left), top: down(top), width: across(width), height: down(height) }}
      />
    </div>
  );
}
