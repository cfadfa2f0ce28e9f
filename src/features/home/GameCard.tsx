import calendar from 'icon:calendar-dots';
import check from 'icon:check-circle-fill';
import type { JSX } from 'preact';
import type { GameModule } from '../../games/contract.ts';
import { message } from '../../platform/messages.ts';
import { gentle } from '../../data/preferences.ts';
import type { SlotRecord } from '../../data/slots.ts';
import { shellText as t } from '../../platform/texts.ts';
import { GameCover } from '../../play/GameCover.tsx';
import { Icon } from '../../ui/controls/Icon.tsx';
import { lazy } from '../../ui/loading.tsx';
import { dailySlot, today } from '../../play/daily/dailies.ts';
import { nameOf } from '../../play/games.ts';
import { featuresIn } from '../features.ts';
import './GameCard.css';

const DailyResult = lazy(async () => (await import('./DailyResult.tsx')).DailyResult);

interface GameCardProps {
  readonly module: GameModule;
  /** The player's slots in this game. */
  readonly slots: readonly SlotRecord[];
}

/** One game on the home page: the way in, today's puzzle or its result, and its journey. */
export function GameCard({ module, slots }: GameCardProps): JSX.Element {
  const { id, accent } = module;
  const held = (name: string): SlotRecord | undefined => slots.find(({ slot }) => slot === name);
  const inProgress = held(gentle.value ? 'gentle' : 'main')?.inProgress;
  return (
    <li class="game-card raised lifts" style={{ '--accent': accent }}>
      <a class="game-tile" href={`#/${id}`}>
        <GameCover game={id} class="game-tile-cover" />
        <div class="game-tile-words">
          <h3 class="inline">{nameOf(id)}</h3>
          <p class="small-print">{message(`${id}.cover.line`, { gentle: String(gentle.value) })}</p>
        </div>
        {inProgress && <span class="game-tile-badge">{t('carryOn')}</span>}
      </a>
      {!gentle.value && (
        <div class="game-card-rows">
          <DailyRow game={id} held={held(dailySlot(today.value))} />
          {featuresIn(module).map(({ name, icon, Progress }) => (
            <a key={name} class={`game-card-row inline game-card-${name}`} href={`#/${id}/${name}`}>
              <Icon path={icon} />
              <span class="unseen">{nameOf(id)}, </span>
              {slots.length > 0 ? <Progress game={id} /> : t(name)}
            </a>
          ))}
        </div>
      )}
    </li>
  );
}

function DailyRow({ game, held }: { game: string; held: SlotRecord | undefined }): JSX.Element {
  const finished = held?.ended ? held.id : undefined;
  return (
    <a
      class={`game-card-row inline ${finished ? '' : 'game-card-due'}`}
      href={`#/daily/${game}/${today.value}`}
    >
      <Icon path={finished ? check : calendar} />
      <span class="unseen">
        {t(finished ? 'dailyDone' : 'dailyToDo', { game: nameOf(game) })},{' '}
      </span>
      {finished ? (
        <DailyResult id={finished} />
      ) : (
        <span>{t(held?.inProgress ? 'finishPuzzle' : 'todaysPuzzle')}</span>
      )}
    </a>
  );
}
