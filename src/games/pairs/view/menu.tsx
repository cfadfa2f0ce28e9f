import restart from 'icon:arrow-clockwise';
import forward from 'icon:fast-forward';
import trophy from 'icon:trophy';
import type { Command } from '../../../ui/controls/command.ts';
import { Stars } from '../../../ui/controls/Stars.tsx';
import { showDialog } from '../../../ui/overlays/Dialog.tsx';
import type { PairsProps, PairsSession } from '../dealing.ts';
import { chooseCommand, playChosen } from './Chooser.tsx';
import { t } from './words.ts';

/** The fewest mistakes and the stars, for each size played alone. */
function showBests({ tallies }: PairsSession): void {
  const bests = tallies.value
    .filter(({ variant, best }) => Number(variant) > 0 && best !== undefined)
    .toSorted((a, b) => Number(a.variant) - Number(b.variant));
  void showDialog(t('bests'), () =>
    bests.length === 0 ? (
      <p>{t('noBests')}</p>
    ) : (
      <ul class="pairs-bests">
        {bests.map(({ variant, best = 0, stars }) => (
          <li key={variant}>
            <span>{t('pairCount', { count: Number(variant) })}</span>
            <span class="quiet">{t('mistakeCount', { count: best })}</span>
            <Stars count={stars} />
          </li>
        ))}
      </ul>
    ),
  );
}

export function menuOf(props: PairsProps): Command[] {
  const { session, host } = props;
  const { autoContinue } = host.options.value;
  const onBoard = session.game.value !== undefined && host.page === '';
  return [
    {
      label: t('newGame'),
      icon: restart,
      keys: ['n'],
      needs: 'next',
      run: () => void (onBoard ? session.next() : playChosen(props)),
    },
    chooseCommand(props),
    {
      label: t('autoContinue'),
      icon: forward,
      checked: autoContinue,
      run: () => host.options.update({ autoContinue: !autoContinue }),
    },
    { label: t('bests'), icon: trophy, run: () => showBests(session) },
  ];
}
