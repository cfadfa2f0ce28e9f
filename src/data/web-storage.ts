// Notes that are needed before the database is open. A browser may refuse them, and play goes on.

type Place = 'localStorage' | 'sessionStorage';

export function readNote(place: Place, name: string): string | undefined {
  try {
    return globalThis[place].getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeNote(place: Place, name: string, text: string): void {
  try {
    globalThis[place].setItem(name, text);
  } catch {
    // What it says then lasts for this visit only.
  }
}
