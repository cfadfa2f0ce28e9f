// The part of law 2 that says a first try never changes: in a player's own runs, and in hand-ins.
import { byItem, markOf, type Answer } from '../src/play/runs/marks.ts';
import { valuesIn, type Holdings, type Row } from './holdings.ts';
import { append } from './ledger.ts';
import type { Step } from './step.ts';

function wordOf({ owner, store, name, value }: Row): string {
  return `${owner} ${store === 'answers' ? `answers/${String(value?.item)}` : name} `;
}

/** By owner and word: its first try, and the round of that. */
function firstTries({ rows }: Holdings): Map<string, { round: number; outcome: string }> {
  const words = new Map<string, Answer[]>();
  for (const row of valuesIn(rows, 'answers')) {
    append(words, wordOf(row), row.value as unknown as Answer);
  }
  const firsts = new Map([...words].map(([name, all]) => [name, firstTry(all)]));
  for (const row of valuesIn(rows, 'class-results')) {
    const { outcomes } = (row.value.marks as { hangman: { outcomes: string } }).hangman;
    for (const [place, letter] of [...outcomes].entries()) {
      const outcome = letter === 'r' ? 'right' : 'missed';
      if (letter !== '-') firsts.set(`${wordOf(row)}${place}`, { round: 0, outcome });
    }
  }
  return firsts;
}

function firstTry(answers: Answer[]): { round: number; outcome: string } {
  const [{ item: id, word = '' }] = answers as [Answer];
  const round = Math.min(...answers.map((one) => one.round));
  return { round, outcome: markOf(byItem(answers), { id, word }).outcome };
}

export function* firstTriesStand({ world, deed, before, after }: Step): Generator<string> {
  const now = firstTries(after);
  for (const [name, { round, outcome }] of firstTries(before)) {
    const later = now.get(name);
    if (!later || later.outcome === outcome || later.round !== round) continue;
    // Once it has been deleted for good, the next try is the first.
    const answer = before.things.find(({ row }) => name.startsWith(wordOf(row)));
    if (answer && world.ledger.deletionsOf(answer).some(({ isForGood }) => isForGood)) continue;
    // Of two first tries that did not know of each other, the worse stands.
    const isMerge = deed.takes ?? deed.joins ?? name.includes('class-results');
    if (!isMerge || later.outcome === 'right') yield `the first try of ${name} has changed`;
  }
}
