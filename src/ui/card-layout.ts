export interface CardLayout {
  readonly columns: number;
  /** In the unit of the space that was given. */
  readonly cardWidth: number;
  readonly gap: number;
}

/** A card's width over its height, as in Card.css. */
const CARD_RATIO = 0.78;
/** The gap between cards, as a share of a card's width. */
const GAP = 0.1;
/** A full rectangle looks tidier, and is worth cards this much smaller. */
const RAGGED_PENALTY = 0.88;

/** The grid that shows `count` cards largest in a space. */
export function layOutCards(count: number, width: number, height: number): CardLayout {
  const options = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.ceil(count / columns);
    const cardWidth = Math.min(
      width / (columns + (columns - 1) * GAP),
      height / (rows / CARD_RATIO + (rows - 1) * GAP),
    );
    const empty = rows * columns - count;
    const worth = cardWidth * (empty === 0 ? 1 : RAGGED_PENALTY) - empty / 1000;
    return { columns, cardWidth, worth };
  });
  const { columns, cardWidth } = options.reduce((a, b) => (b.worth > a.worth ? b : a));
  return { columns, cardWidth, gap: cardWidth * GAP };
}
