import type { JSX } from 'preact';
import { categoryName } from '../../../../content/packs/names.ts';
import { t } from '../t.ts';
import type { Desk } from './commands.ts';

export function StatusBar({ desk: { table, dealer } }: { readonly desk: Desk }): JSX.Element {
  const game = table.game.value;
  const category = game?.setup.category;
  const progress = game && dealer.progress(game);
  const total = (of: 'wins' | 'played'): number =>
    table.tallies.value.reduce((sum, tally) => sum + tally[of], 0);
  return (
    <footer class="hangman-status" aria-label={t('statusBar')}>
      <bdi>{category ? categoryName(category) : game && t('secret.word')}</bdi>
      <span>{t('score', { wins: total('wins'), losses: total('played') - total('wins') })}</span>
      {progress && <span>{t('progress', progress)}</span>}
    </footer>
  );
}
