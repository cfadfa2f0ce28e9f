// Players, and what befalls tabs and clocks.
import type { Action } from '../step.ts';
import { DAY, YEARS_APART } from '../world.ts';

export const PLAYERS: readonly Action[] = [
  {
    name: 'adds a player',
    weight: 3,
    async run({ app, token, random }) {
      const { id, name } = app.addPlayer(token('name'), 'fox');
      if (random.below(2)) await app.switchPlayer(id);
      return { owners: [id], makes: [name] };
    },
  },
  {
    name: 'renames the player',
    weight: 3,
    run({ app, tab, token }) {
      const name = token('name');
      app.editPlayer(tab.me, { name });
      return { makes: [name], replaces: 'typing' };
    },
  },
  {
    name: 'joins two players',
    weight: 3,
    async run({ app, tab, random }) {
      const [leaving, staying] = random.shuffled(app.players.peek());
      if (!leaving || !staying) return undefined;
      const isPlaying = tab.me === leaving.id;
      if (!(await app.joinPlayers(leaving, staying))) return { isRefused: true };
      if (isPlaying) await app.switchPlayer(staying.id);
      return {
        joins: [[leaving.id, staying.id]],
        claims: ({ idOf }) => ({ 'they are one': idOf(leaving.id) === idOf(staying.id) }),
      };
    },
  },
  {
    name: 'deletes a player',
    weight: 4,
    async run({ app, tab, world, random }) {
      const { id: owner } = random.pick(app.players.peek());
      if (!(await app.deletePlayer(owner))) return { isRefused: true };
      // A tab that has not heard of a join deletes only its half, and the person stays.
      const isSure = !tab.asleep || !world.ledger.wasJoined(owner);
      return { bins: [{ owner, name: 'players' }], isUnsure: !isSure };
    },
  },
];

export const SURROUNDINGS: readonly Action[] = [
  {
    name: 'switches player',
    weight: 2,
    async run({ app, tab, random }) {
      const others = app.players.peek().filter(({ id }) => id !== tab.me);
      if (others.length === 0) return undefined;
      await app.switchPlayer(random.pick(others).id);
      return {};
    },
  },
  {
    name: 'reloads',
    weight: 1,
    async run({ device, tab }) {
      await device.open(device.tabs.indexOf(tab));
      return {};
    },
  },
  {
    name: 'stops hearing the other tab, or hears it again',
    weight: 2,
    async run({ tab, device }) {
      tab.asleep = tab.asleep ? undefined : { sets: await tab.sets(), seen: device.seen };
      return {};
    },
  },
  {
    name: 'sets the clock',
    weight: 1,
    run({ device, random }) {
      device.date = random.pick([...YEARS_APART, 0, device.date - DAY, device.date + 40 * DAY]);
      device.date = Math.max(device.date, 0);
      return {};
    },
  },
];
