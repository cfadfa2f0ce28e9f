export interface CardLayout {
  readonly columns: number;
  /** In the unit of the space that was given. */
  readonly cardWidth: number;
  readonly gap: number;
  /** A card's width over its height. */
  readonly ratio: number;
}

/** A card's width over its height, as in Card.css. */
const CARD_RATIO = 0.78;
/** The narrowest and the widest that a card which stretches may become. */
const STRETCHED = [0.68, 1] as const;
/** The gap between cards, as a share of a card's width. */
const GAP = 0.1;
/** A full rectangle looks tidier, so it is preferred even if its cards are this much smaller. */
const RAGGED_PENALTY = 0.88;

/** The grid that shows `count` cards largest in a space. With `stretch`, their shape gives a little. */
export function layOutCards(
  count: number,
  width: number,
  height: number,
  stretch = false,
): CardLayout {
  const [narrowest, widest] = stretch ? STRETCHED : [CARD_RATIO, CARD_RATIO];
  const options = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const cardWidth = Math.min(
      width / (columns + (columns - 1) * GAP),
      height / (rows / widest + (rows - 1) * GAP),
    );
    const rowHeight = (height - (rows - 1) * GAP * cardWidth) / rows;
    const ratio = Math.max(narrowest, cardWidth / rowHeight || 0);
    const empty = rows * columns - count;
    const worth = cardWidth * (empty === 0 ? 1 : RAGGED_PENALTY) - empty / 1000;
    return { columns, cardWidth, ratio, worth };
  });
  const { columns, cardWidth, ratio } = options.reduce((a, b) => (b.worth > a.worth ? b : a));
  return { columns, cardWidth, gap: cardWidth * GAP, ratio };
}
