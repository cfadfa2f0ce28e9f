import { encode } from 'uqr';

/** The most bytes that the largest QR code holds. */
const CAPACITY = 2953;
/** Past this version, a phone at the back of a room cannot make out the squares. */
const COARSE_VERSION = 22;

export interface QrCode {
  /** Squares along a side, with the quiet margin. */
  readonly size: number;
  /** The dark squares, as an SVG path. */
  readonly path: string;
  readonly isDense: boolean;
}

/** Nothing, if the address is too long for any code. */
export function qrCodeOf(address: string): QrCode | undefined {
  if (address.length > CAPACITY) return undefined;
  const { data, size, version } = encode(address, { ecc: 'L', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join(''), isDense: version > COARSE_VERSION };
}
