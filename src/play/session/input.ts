/** A gamepad's press arrives as a click alone. */
const INPUTS = ['pointerdown', 'keydown', 'click'];

/** Calls `note` whenever someone touches this page, in any way. Gives what ends that. */
export function onInput(note: () => unknown): () => void {
  const leaving = new AbortController();
  for (const type of INPUTS)
    addEventListener(type, note, { capture: true, signal: leaving.signal });
  return () => leaving.abort();
}
