// Making and editing sets, and passing them on as files and links.
import { FIRST_FRAME } from '../../src/content/photos/frame.ts';
import type { Arrival, ArrivalOptions, Removal } from '../../src/content/sets/arrival.ts';
import type { OwnSet } from '../../src/content/sets/library.ts';
import { storedMediaId } from '../../src/content/sets/set.ts';
import { jpeg, photo, wav } from '../../src/content/sets/sets.test-support.ts';
import { parseCode } from '../../src/engine/link.ts';
import { unwrap, type Result } from '../../src/engine/result.ts';
import { bytesToken, partOf, type Holdings, type Part } from '../holdings.ts';
import type { Action, Copy, Deed, Turn } from '../step.ts';

type Item = OwnSet['items'][number];
type Done = Promise<Deed | undefined> | Deed | undefined;

function partIn({ head }: OwnSet, item?: string): Part {
  const name = item === undefined ? `sets/${head.id}` : `set-items/${head.id}/${item}`;
  return { owner: head.player, name };
}

/** Does something to a set that the tab shows, which may be another player's shared one. */
function onSet(use: (turn: Turn, set: OwnSet) => Done): Action['run'] {
  return async (turn) => {
    const sets = await turn.tab.sets();
    const set = sets.length > 0 ? turn.random.pick(sets) : undefined;
    const deed = set && (await use(turn, set));
    return deed && { owners: [set.head.player], within: [partIn(set).name], ...deed };
  };
}

function onItem(use: (turn: Turn, set: OwnSet, item: Item) => Done): Action['run'] {
  return onSet((turn, set) =>
    set.items.length > 0 ? use(turn, set, turn.random.pick(set.items.slice(0, 2))) : undefined,
  );
}

export const SETS: readonly Action[] = [
  {
    name: 'makes a set',
    weight: 1,
    run({ app, token }) {
      const [title, words] = [token('title'), [token('word'), token('word')]];
      app.createSet(
        { title, language: 'en' },
        words.map((word) => ({ word })),
      );
      return { makes: [title, ...words] };
    },
  },
  {
    name: 'renames a set',
    weight: 1,
    run: onSet(({ app, token }, set) => {
      const title = token('title');
      app.editSet(set, { title });
      return { makes: [title], replaces: 'typing' };
    }),
  },
  {
    name: 'adds a word',
    weight: 2,
    run: onSet(({ app, token }, set) => {
      const word = token('word');
      app.addItems(set, [{ word }]);
      return { makes: [word] };
    }),
  },
  {
    name: 'retypes a word or its hint',
    weight: 5,
    run: onItem(({ app, token, random }, set, item) => {
      const field = random.pick(['word', 'hint']);
      const text = token(field);
      app.editItem(set, item, { [field]: text });
      return { makes: [text], replaces: 'typing' };
    }),
  },
  {
    name: 'gives a word a photo',
    weight: 3,
    run: onItem(async ({ app, token }, set, item) => {
      const name = token('photo');
      const isKept = await app.allOrNothing((keep) => app.putPhoto(set, item, photo(name), keep));
      return isKept ? { makes: [name, `whole ${name}`], replaces: 'typing' } : { isRefused: true };
    }),
  },
  {
    name: 'frames a photo again',
    weight: 3,
    run: onItem(async ({ app, token }, set, { picture }) => {
      const found = (await app.visibleMedia()).get(storedMediaId(picture) ?? '');
      if (found?.media.player !== set.head.player) return undefined;
      const name = token('card');
      const isKept = await app.reframe(found.media, { turns: 1, frame: FIRST_FRAME }, jpeg(name));
      return isKept ? { makes: [name], replaces: 'typing' } : { isRefused: true };
    }),
  },
  {
    name: 'records a word',
    weight: 1,
    run: onItem(async ({ app, id }, set, item) => {
      const isKept = await app.allOrNothing((keep) => app.putVoice(set, item, wav(id), keep));
      return isKept ? { makes: [bytesToken(wav(id))], replaces: 'typing' } : { isRefused: true };
    }),
  },
  {
    name: 'removes a word',
    weight: 3,
    run: onItem(({ app }, set, item) => ({ bins: [partOf(app.removeItem(set, item))] })),
  },
  {
    name: 'shares a set, or stops sharing it',
    weight: 2,
    run: onSet(({ app }, set) => {
      if (!app.isOwner(set)) return undefined;
      app.shareSet(set, !set.head.shared);
      return set.head.shared ? {} : { shares: partIn(set) };
    }),
  },
  {
    name: 'deletes a set',
    weight: 2,
    run: onSet(({ app }, set) =>
      app.isOwner(set) ? { bins: [partOf(app.deleteSet(set))] } : undefined,
    ),
  },
];

function send({ world }: Turn, set: OwnSet, contents: Copy['contents'], text: string): Deed {
  const tokens = set.items.flatMap(({ word, hint }) => [word ?? [], hint ?? []].flat());
  world.copies.push({ contents, tokens, removed: [...set.removed.keys()] });
  return { givesOut: { text, set: partIn(set) } };
}

function itemsIn({ rows }: Holdings, set: OwnSet): string[] {
  const isIn = ({ owner, name }: Part): boolean =>
    owner === set.head.player && name.startsWith(partIn(set, '').name);
  return rows.filter((row) => isIn(row) && row.state === 'shown').map(({ name }) => name);
}

async function openCopy({ app, world, device, random }: Turn): Promise<Deed | undefined> {
  if (world.copies.length === 0) return undefined;
  const { contents, tokens, removed } = random.pick([...world.copies, ...world.copies.slice(-1)]);
  const [before, answer] = [device.holdings, random.pick([true, false, undefined])];
  let agreed: readonly Removal[] = [];
  const ask: ArrivalOptions['ask'] = (removals) => {
    if (answer) agreed = removals;
    return Promise.resolve(answer === true);
  };
  const options = answer === undefined ? {} : { ask };
  const arrival: Result<Arrival> = await (typeof contents === 'string'
    ? app.takeCopy(unwrap(app.parseSetCode(contents)), options)
    : app.unpackSet(contents, options));
  if (!arrival.ok) return { isRefused: true };
  const { set, added, removed: count } = arrival.value;
  const had = itemsIn(before, set);
  // All of a set that comes back from Recently deleted is new to the library.
  const shown = before.find(partIn(set))?.state === 'shown' ? had : [];
  return {
    owners: [set.head.player],
    replaces: 'copy',
    makes: before.rows.some(({ name }) => name.includes(set.id)) ? [] : tokens,
    restores: [partIn(set)],
    bins: agreed.map(({ item }) => partIn(set, item.id)),
    passesOn: removed.map((id) => partIn(set, id)),
    claims(after) {
      const has = itemsIn(after, set);
      return {
        [`${added} were added`]: has.filter((one) => !shown.includes(one)).length === added,
        [`${count} were removed`]: had.filter((one) => !has.includes(one)).length === count,
      };
    },
  };
}

export const COPIES: readonly Action[] = [
  {
    name: 'makes a set’s link',
    weight: 3,
    run: onSet((turn, set) => {
      const code = turn.app.makeSetCode({ set });
      if (!code.ok) return undefined;
      return send(turn, set, code.value, JSON.stringify(unwrap(parseCode(code.value))));
    }),
  },
  {
    name: 'saves a set’s file',
    weight: 4,
    run: onSet(async (turn, set) => {
      const file = await turn.app.fileOf(set);
      const text = JSON.stringify([file.set, [...file.media.values()].map(bytesToken)]);
      return send(turn, set, unwrap(turn.app.makeSetFile(file)), text);
    }),
  },
  { name: 'opens a set’s link or file', weight: 14, run: openCopy },
];
