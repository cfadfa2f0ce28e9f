// In a game that several take turns at, a seat can leave while the rest play on.

/** Seats count from 0. */
export function makeLeave(seat: number): string {
  return `leave ${seat}`;
}

/** The seat that leaves, if that is what this move says. */
export function parseLeave(move: string): number | undefined {
  const [, seat] = /^leave (\d{1,2})$/.exec(move) ?? [];
  return seat === undefined ? undefined : Number(seat);
}

/** The first seat after this one that has not left. */
export function seatAfter(seat: number, seats: number, left: readonly number[] = []): number {
  const order = Array.from({ length: seats }, (_, step) => (seat + 1 + step) % seats);
  return order.find((next) => !left.includes(next)) ?? seat;
}
