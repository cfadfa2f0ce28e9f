import play from 'icon:play-fill';
import type { JSX } from 'preact';
import { formatKeys } from '../../../platform/shortcuts.ts';
import { CommandButton, Button } from '../../../ui/controls/Button.tsx';
import { Team, useCredits } from '../../../ui/credits/Credits.tsx';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useClockHeld } from '../../hooks.ts';
import type { PairsProps } from '../dealing.ts';
import { chooseCommand, playChosen, showBoard } from './Chooser.tsx';
import { Cover } from './Cover.tsx';
import { menuOf } from './menu.tsx';
import { Seats, seatsToday } from './Seats.tsx';
import './Welcome.css';
import { t } from './words.ts';

const RULES = ['rule.pick', 'rule.match', 'rule.mistake'] as const;
const DETAILS = [
  'help.takeBack',
  'help.magic',
  'help.hint',
  'help.together',
  'help.records',
] as const;

/** How to play. A gentle game has only the first two rules. */
export function Help({ gentle }: { readonly gentle: boolean }): JSX.Element {
  const points = gentle ? RULES.slice(0, 2) : [...RULES, ...DETAILS];
  return (
    <ul>
      {points.map((point) => (
        <li key={point}>{t(point, { key: formatKeys('$mod') })}</li>
      ))}
    </ul>
  );
}

/** The rules, the players and Play, then the team. */
export function Welcome(props: PairsProps): JSX.Element {
  const { session, host } = props;
  const options = host.options.value;
  const credits = useCredits();
  useClockHeld(session.clock, true);
  return (
    <GameFrame class="pairs-welcome" menu={menuOf(props)}>
      <section class="panel pairs-invitation">
        <div class="pairs-hero" aria-hidden="true">
          <Cover />
        </div>
        <h2>{t('cover.line')}</h2>
        <ol>
          {RULES.map((rule) => (
            <li key={rule}>{t(rule)}</li>
          ))}
        </ol>
        {session.offers('newGame') && !session.inProgress && (
          <Seats
            seats={seatsToday(options)}
            computer={options.computer}
            onChange={(changes) => host.options.update(changes)}
          />
        )}
        <div class="row">
          <Button
            kind="primary"
            icon={play}
            onClick={() => (session.inProgress ? showBoard(props) : void playChosen(props))}
          >
            {t(session.inProgress ? 'carryOn' : 'play')}
          </Button>
          <CommandButton command={chooseCommand(props)} />
        </div>
      </section>
      {credits && (
        <Team credits={credits}>
          <a href="#/about">{t('makers')}</a>
        </Team>
      )}
    </GameFrame>
  );
}
