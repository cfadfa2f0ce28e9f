import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Playthrough } from '../../../engine/playthrough.ts';
import { catalogue } from '../../../platform/messages.ts';
import { defineReviewer, type BoardProps, type Report } from '../../review.ts';
import { picksIn, type Findings, type Pick } from '../review.ts';
import type { Event } from '../rules.ts';
import type { Setup } from '../setup.ts';
import { parseSlips, type View } from '../state.ts';
import type { Theme } from '../themes.ts';
import { Row } from './Cards.tsx';
import { paletteOf } from './settings.ts';
import { cardName } from './words.ts';
import type en from '../messages/en.json';
import './reviewer.css';

const t = catalogue<(typeof en)['memoria-review']>('memoria-review');

type Game = Playthrough<Setup, unknown, View, Event>;

function picksOf(game: Game): Pick[] {
  return picksIn({ views: [...game.views()], moves: game.moves });
}

function ReviewBoard({ game, view, step }: BoardProps<Setup, View, Event, Findings>): JSX.Element {
  const pick = useMemo(() => picksOf(game), [game])[step - 1];
  const { row = view.sequence, picked = [null], place = null, right = true } = pick ?? {};
  const { theme } = view;
  // A row rings the card asked for only while there is a deck to pick from.
  const layout = { ...view, round: row.length, asked: place, deck: [''] };
  return (
    <div class="memoria-review" style={paletteOf(theme)}>
      <section aria-label={t('row')}>
        <h2>{t('row')}</h2>
        <Row layout={{ ...layout, sequence: row }} theme={theme} />
      </section>
      <section aria-label={t('picks')} class={right ? '' : 'memoria-review-miss'}>
        <h2>{t('picks')}</h2>
        <Row layout={{ ...layout, sequence: picked }} theme={theme} />
      </section>
    </div>
  );
}

function remarkOn({ row, picked, place, right }: Pick, theme: Theme): string {
  const card = picked[place] ?? '';
  const values = { place: place + 1, name: cardName(row[place] ?? '', theme) };
  if (right) return t('right', values);
  const other = row.indexOf(card) + 1;
  return t(other ? 'swapped' : 'stranger', { ...values, other, picked: cardName(card, theme) });
}

function recalled({ picked, right }: Pick): number {
  return picked.filter((card) => card !== null).length - Number(!right);
}

function report({ picks, habit }: Findings, game: Game): Report {
  const longest = picks.findLast((pick) => recalled(pick) === pick.row.length);
  const slipped = habit.byPlace.length > 0;
  const verdict = t('verdict', { rounds: game.summary.measure });
  return {
    verdict: slipped ? `${verdict} ${t('habit', { part: habit.part ?? 'none' })}` : verdict,
    chart: { title: t('chart'), values: [0, ...picks.map(recalled)] },
    moments: picks.flatMap((pick, index) => (!pick.right || pick === longest ? [index + 1] : [])),
    remarkAt(step) {
      const pick = picks[step - 1];
      if (pick && pick === longest) return t('longest', { count: pick.row.length });
      return pick && remarkOn(pick, game.setup.theme);
    },
    habit: slipped
      ? {
          title: t('habitChart'),
          across: t('place'),
          values: habit.byPlace,
          labelOf: (index) => t('card', { place: index + 1 }),
        }
      : undefined,
  };
}

export const reviewer = defineReviewer({
  unit: 'pick',
  // Each pick. Trying again goes back to the study of its row.
  stepsOf: (game) =>
    picksOf(game).map(({ played, studied }) => ({ shown: played, retry: studied })),
  Board: ReviewBoard,
  async gather(_, sources) {
    const results = await sources.results();
    return results.flatMap(({ details }) => parseSlips(String(details?.['slips'] ?? '')));
  },
  startWorker: () =>
    new Worker(new URL('../review.worker.ts', import.meta.url), { type: 'module' }),
  report,
});
