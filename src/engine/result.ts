/** What fills the blanks of a message. */
export type Values = Readonly<Record<string, string | number>>;

/**
 * Why something was refused. `code` is a message's full name, such as `engine.problem.gameOver`,
 * so the app and the command tell the same reason from the same catalogue.
 */
export interface Problem {
  readonly code: string;
  readonly values?: Values;
  /** The deeper reason, which fills the message's `{cause}`. */
  readonly cause?: Problem;
}

export interface Failure {
  readonly ok: false;
  readonly problem: Problem;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Failure;

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: string, values?: Values, cause?: Problem): Failure {
  return { ok: false, problem: { code, ...(values && { values }), ...(cause && { cause }) } };
}

/** For a result that only a fault in the program could have failed. */
export function unwrap<T>(result: Result<T>): T {
  if (result.ok) return result.value;
  throw new Error(`Unexpected refusal: ${JSON.stringify(result.problem)}`);
}

/** Shortens someone's text, so that a message which quotes it stays one line. */
export function excerpt(text: string): string {
  // Invisible characters are shown as marks, or the quoted text would look valid.
  const line = text
    .slice(0, 200)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u200b]/gu, '\ufffd');
  return line.length > 40 ? `${line.slice(0, 40)}…` : line;
}
