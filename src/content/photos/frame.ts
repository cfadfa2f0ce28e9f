export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

/** The part of a picture that its card shows. */
export interface Frame {
  /** Its centre, as shares of the picture's width and height. */
  readonly x: number;
  readonly y: number;
  /** At 1 it is as large as the picture allows. */
  readonly zoom: number;
}

/** The largest that a card's picture is kept, in pixels. It has a card's shape. */
export const CARD: Size = { width: 624, height: 800 };
export const MOST_ZOOM = 4;
/** A little above the middle, where faces usually are. */
export const FIRST_FRAME: Frame = { x: 0.5, y: 0.42, zoom: 1 };

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The frame in the picture's pixels. It never leaves the picture. */
export function areaOf({ x, y, zoom }: Frame, picture: Size): Area {
  const largest = Math.min(picture.width / CARD.width, picture.height / CARD.height);
  const scale = largest / within(zoom, 1, MOST_ZOOM);
  const [width, height] = [CARD.width * scale, CARD.height * scale];
  return {
    left: within(x * picture.width - width / 2, 0, picture.width - width),
    top: within(y * picture.height - height / 2, 0, picture.height - height),
    width,
    height,
  };
}

/** Moves a frame from where it is seen to be, which an edge may have decided. */
export function moved(frame: Frame, picture: Size, dx: number, dy: number): Frame {
  const { left, top, width, height } = areaOf(frame, picture);
  return {
    x: (left + width / 2) / picture.width + dx,
    y: (top + height / 2) / picture.height + dy,
    zoom: frame.zoom,
  };
}

/** The same shape, no larger than `most`. Nothing is ever enlarged. */
export function scaledDown({ width, height }: Size, most: Size): Size {
  const scale = Math.min(1, most.width / width, most.height / height);
  const side = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: side(width), height: side(height) };
}

/** How a card is made of a picture: quarter turns clockwise, and then a frame. */
export interface Cut {
  readonly turns: number;
  readonly frame: Frame;
}

/** The one cut that does to a picture what these do, each to the card of the one before. */
export function combined(cuts: readonly Cut[], picture: Size): Cut {
  if (cuts.length < 2) return cuts[0] ?? { turns: 0, frame: FIRST_FRAME };
  let { width, height } = picture;
  let area: Area = { left: 0, top: 0, width, height };
  for (const { turns, frame } of cuts) {
    for (let turn = 0; turn < turns; turn++) {
      const left = height - area.top - area.height;
      area = { left, top: area.left, width: area.height, height: area.width };
      [width, height] = [height, width];
    }
    const inner = areaOf(frame, area);
    area = { ...inner, left: area.left + inner.left, top: area.top + inner.top };
  }
  const [x, y] = [(area.left + area.width / 2) / width, (area.top + area.height / 2) / height];
  const zoom = areaOf(FIRST_FRAME, { width, height }).width / area.width;
  return { turns: cuts.reduce((sum, { turns }) => sum + turns, 0) % 4, frame: { x, y, zoom } };
}
