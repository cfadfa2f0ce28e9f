import restart from 'icon:arrow-clockwise';
import cards from 'icon:cards';
import forward from 'icon:fast-forward';
import trophy from 'icon:trophy';
import type { Command } from '../../../ui/controls/command.ts';
import { Stars } from '../../../ui/controls/Stars.tsx';
import { showDialog } from '../../../ui/overlays/Dialog.tsx';
import type { GameSession, ScreenProps } from '../../contract.ts';
import type { Options, Pairs } from '../dealing.ts';
import { chooseGame } from './Chooser.tsx';
import { t } from './words.ts';

export function showBoard({ host }: ScreenProps<Pairs>): void {
  if (host.page !== '') host.go('', { replace: true });
}

/** Starts a game as the player last chose it, or with these changes. */
export async function playChosen(
  props: ScreenProps<Pairs>,
  changes?: Partial<Options>,
): Promise<void> {
  if (await props.session.newGame(changes)) showBoard(props);
}

export function chooseCommand(props: ScreenProps<Pairs>): Command {
  async function choose(): Promise<void> {
    const chosen = await chooseGame(props);
    if (!chosen?.runThrough) return chosen && playChosen(props, chosen.options);
    props.host.options.update(chosen.options);
    props.host.playSet(chosen.runThrough);
  }
  return { label: t('choose'), icon: cards, needs: 'newGame', run: () => void choose() };
}

/** The fewest mistakes and the stars, for each size played alone. */
function showBests({ tallies }: GameSession<Pairs>): void {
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

export function menuOf(props: ScreenProps<Pairs>): Command[] {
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
