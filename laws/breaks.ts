// Faults put into the app on purpose, to show that the property notices when a law is broken.
import type { Topic } from './actions.ts';
import type { Law } from './ledger.ts';

export interface Break {
  readonly name: string;
  readonly law: Law;
  readonly file: string;
  /** An expression in that file, and what takes its place. The bundle fails if it is not there. */
  readonly right: string;
  readonly wrong: string;
  /** The sequences that look for it keep to these. */
  readonly topics: readonly (Topic | 'links' | 'rooms')[];
  /** The first sequence that shows it, where the search starts. */
  readonly from: number;
}

export const BREAKS: readonly Break[] = [
  {
    name: 'deleting skips Recently deleted',
    law: 1,
    file: 'src/data/define-record.ts',
    right: "kind.binName ? 'binnedAt' : 'deletedAt'",
    wrong: "'deletedAt'",
    topics: ['earnings'],
    from: 0,
  },
  {
    name: 'a link or a file replaces a word, and keeps no copy',
    law: 1,
    file: 'src/content/sets/arrival.ts',
    right: 'replacedTexts(place, before, after)',
    wrong: '[]',
    topics: ['copies'],
    from: 6,
  },
  {
    name: 'a game that is undone after its end earns a second result',
    law: 2,
    file: 'src/play/session/results.ts',
    right: 'log.counted',
    wrong: 'false',
    topics: ['games'],
    from: 3,
  },
  {
    name: 'a word can be answered twice in one round',
    law: 2,
    file: 'src/play/runs/set-run.ts',
    right: 'given.filter(isNew)',
    wrong: 'given',
    topics: ['earnings'],
    from: 13,
  },
  {
    name: 'every player sees every set',
    law: 3,
    file: 'src/content/sets/library.ts',
    right: 'head.shared && isHere(head.player)',
    wrong: 'isHere(head.player)',
    topics: ['sets', 'players'],
    from: 2,
  },
  {
    name: 'one player’s backup holds everyone’s things',
    law: 3,
    file: 'src/data/backup/take.ts',
    right: 'changesSince(0, player)',
    wrong: 'changesSince(0)',
    topics: ['players'],
    from: 0,
  },
  {
    name: 'the copy that comes last wins',
    law: 4,
    file: 'src/data/stored-record.ts',
    right: 'a.at - b.at || byOutline(a.value, b.value)',
    wrong: '0',
    topics: ['earnings'],
    from: 13,
  },
  {
    name: 'the feed follows the date, which can go back',
    law: 4,
    file: 'src/data/door.ts',
    right: 'Math.max(Number(last?.key ?? 0), now())',
    wrong: 'Date.now()',
    topics: ['earnings'],
    from: 8,
  },
  {
    name: 'a write that failed counts as saved',
    law: 5,
    file: 'src/data/writes.ts',
    right: "unknownErrors > 1 ? 'lost' : 'stopped'",
    wrong: "'working'",
    topics: ['earnings'],
    from: 3,
  },
  {
    name: 'what is deleted for good leaves its parts behind',
    law: 5,
    file: 'src/data/bin.ts',
    right: '[...records, ...(await door.within(key))]',
    wrong: 'records',
    topics: ['sets'],
    from: 3,
  },
];
