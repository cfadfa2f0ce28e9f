/** What `--encoding` and the page offer. */
export const ENCODINGS: readonly string[] = [
  ...['utf-8', 'utf-16le', 'utf-16be'],
  ...[2, 0, 4, 7, 1, 3, 5, 6].map((last) => `windows-125${last}`),
  ...['euc-kr', 'shift_jis', 'gbk', 'big5', 'macintosh'],
];

/** On a short list the detector mistakes commoner pages for Baltic and Mac, so those must be chosen. */
const DETECTED = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...[0, 1, 2, 3, 4, 5, 6].map((last) => `cp125${last}`),
  ...['cp932', 'cp949', 'gb18030', 'big5hkscs'],
];
/** These are accepted too, where an XML file declares them. */
const DECLARED = [...[1, 2, 5, 7, 9, 13, 15].map((part) => `iso8859-${part}`), 'koi8-r', 'cp1257'];

export function declaresEncoding(bytes: Uint8Array): boolean {
  return /^\s*<\?xml[^>]*encoding=.(?!utf)/i.test(String.fromCharCode(...bytes.subarray(0, 200)));
}

/** The detector's names that `TextDecoder` spells otherwise. */
const LABELS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'iso-8859-1': 'windows-1252',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
  gb18030: 'gbk',
};

export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node reads windows-1252 as Latin-1 and loses œ, € and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The text's encoding, or `undefined` for bytes that are not text. */
export async function detectEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { detect } = await import('jschardet');
  const detectEncodings = declaresEncoding(bytes) ? [...DETECTED, ...DECLARED] : DETECTED;
  const name = detect(bytes, { detectEncodings }).encoding?.toLowerCase();
  // The detector has one name for both byte orders where a mark tells them apart.
  if (name === 'utf-16' && bytes[0] === 0xfe) return 'utf-16be';
  return name && (LABELS[name] ?? name);
}
