import * as v from 'valibot';
import type { Game } from '../../games/contract.ts';
import { gentle } from '../../data/preferences.ts';
import { playerSettings } from '../../data/settings.ts';
import { shellText as t } from '../../platform/texts.ts';
import { levelIn, fixedLevels } from '../gentle/records.ts';
import { dealWith, optionsOf } from './dealing.ts';
import type { Mode, NextStep, Session } from './mode.ts';

function playAgain(session: Session, changes: object = {}): NextStep {
  const game = session.definition;
  return {
    label: t('playAgain'),
    inPlace: true,
    run: async () =>
      (await session.mayReplace()) &&
      session.deal(dealWith(game, { ...optionsOf(game), ...changes })),
  };
}

const usual: Mode = {
  slot: 'main',
  isOwn: true,
  offers: ['hint', 'solver', 'newGame', 'next', 'options'],
  deal: async (game) => (game.hasWelcome ? undefined : dealWith(game, optionsOf(game))),
  next(session) {
    const { log, definition } = session;
    return playAgain(session, log && definition.dealing.like?.(session.seatedSetup));
  },
};

/** Records which fixed level the game at `table` follows. True if a carer has fixed another since. */
export function noteFixedLevel({ rules }: Game, table: string): boolean {
  const followed = playerSettings('followedPins', v.object({ [table]: v.nullish(v.number()) }));
  const fixed = levelIn(fixedLevels, rules.id) ?? null;
  if ((followed.value[table] ?? null) === fixed) return false;
  followed.update({ [table]: fixed });
  return fixed !== null;
}

/** Deals a gentle game again if a carer has fixed another level, unless a link has just brought it. */
export async function followFixedLevel(session: Session, table: string): Promise<void> {
  const isNew = noteFixedLevel(session.definition, table);
  if (isNew && session.game.peek()?.cause !== 'opened' && (await session.mayReplace()))
    await session.deal();
}

/** It has a slot of its own, so the switch never costs a game in progress. */
const gentleMode: Mode = {
  slot: 'gentle',
  isOwn: true,
  offers: ['next', 'options'],
  deal(game) {
    noteFixedLevel(game, game.rules.id);
    return dealWith(game, optionsOf(game));
  },
  next: playAgain,
  onOpen: (session) => followFixedLevel(session, session.definition.rules.id),
};

/** The player's own games, as against a set deal such as a day's puzzle. */
export function ownMode(): Mode {
  return gentle.value ? gentleMode : usual;
}
