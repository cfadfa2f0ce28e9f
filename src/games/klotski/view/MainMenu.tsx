import resume from 'icon:arrow-right';
import github from 'icon:github-logo';
import info from 'icon:info';
import map from 'icon:map-trifold';
import pencil from 'icon:pencil-simple';
import play from 'icon:play';
import squares from 'icon:squares-four';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatNumber } from '../../../platform/messages.ts';
import { navigate } from '../../../platform/navigation.ts';
import type { Tally } from '../../../data/results.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Choice } from '../../../ui/controls/fields.tsx';
import { Icon } from '../../../ui/controls/Icon.tsx';
import { Stars } from '../../../ui/controls/Stars.tsx';
import { useChrome } from '../../../ui/frame/chrome.ts';
import { GameFrame } from '../../../ui/frame/GameFrame.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { BANDS, LEVELS, traditionalOf } from '../levels.ts';
import { CLASSIC_SIZE } from '../position.ts';
import type { Setup } from '../rules.ts';
import './MainMenu.css';
import { begin, setupFor, type Level, type Props } from './starting.ts';
import { proportionOf, Thumbnail } from './Tray.tsx';
import { t } from './words.ts';

const EMPTY_TRAY = { layout: '..../..../..../..../....', goal: '' };

export function tallyOf(session: Props['session'], variant: string): Tally | undefined {
  return session.tallies.value.find((tally) => tally.variant === variant);
}

/** Random layouts differ in length, so a band's best is told as moves over the fewest: "+3". */
export function bestOf(tally: Tally | undefined): string | undefined {
  if (tally?.best === undefined) return undefined;
  const isBand = BANDS.some((band) => band === tally.variant);
  return isBand ? `+${formatNumber(tally.best - (tally.par ?? 0))}` : formatNumber(tally.best);
}

/** A layout's fewest moves, with the player's best and stars. */
export function Record(props: { fewest: number; tally: Tally | undefined }): JSX.Element {
  const { wins = 0, stars = 0 } = props.tally ?? {};
  const best = bestOf(props.tally);
  return (
    <span class="klotski-record small-print row">
      <span>{t('fewestMoves', { count: props.fewest })}</span>
      {best !== undefined && <span>{t('yourBest', { count: best })}</span>}
      {best === undefined && wins > 0 && <span>{t('wonWithHelp')}</span>}
      <Stars count={stars} />
    </span>
  );
}

/** Five levels and Random, which brings out its four bands. */
export function LevelChoice({
  level,
  onChange,
}: {
  level: Level;
  onChange: (level: Level) => void;
}): JSX.Element {
  const random = typeof level === 'string';
  return (
    <div class="klotski-levels">
      <Choice<Level>
        label={t('level')}
        value={level}
        onChange={onChange}
        options={[
          ...LEVELS.map((_, index) => ({ value: index + 1, label: formatNumber(index + 1) })),
          { value: random ? level : 'easy', label: t('random') },
        ]}
      />
      {random && (
        <Choice
          label={t('difficulty')}
          hideLabel
          value={level}
          onChange={onChange}
          options={BANDS.map((band) => ({ value: band, label: t(`band.${band}`) }))}
        />
      )}
    </div>
  );
}

export function MainMenu(props: Props): JSX.Element {
  const { session, host } = props;
  const [level, setLevel] = useState<Level>(1);
  const dealing = useMemo(() => setupFor(level), [level]);
  const setup = useLoaded(() => dealing, [dealing]);
  const carryOn = { label: t('carryOn'), icon: resume, run: () => host.go('') };
  // Level 1 takes 18 moves, so a newcomer is led to the journey, which starts with two.
  const isNew = session.tallies.value.every(({ variant }) => variant === 'journey');
  return (
    <GameFrame
      class="klotski klotski-menu"
      shape={proportionOf(CLASSIC_SIZE)}
      controls={<LevelChoice level={level} onChange={setLevel} />}
      note={setup ? <Caption setup={setup} session={session} /> : ''}
      actions={[
        ...(session.game.value?.status === 'playing' ? [carryOn] : []),
        { label: t('play'), icon: play, primary: !isNew, run: () => begin(props, dealing) },
        { label: t('journey'), icon: map, primary: isNew, run: () => navigate('klotski/journey') },
      ]}
      below={<Elsewhere {...props} />}
    >
      <div class="klotski-preview" onClick={() => begin(props, dealing)}>
        <Thumbnail setup={setup ?? EMPTY_TRAY} />
      </div>
    </GameFrame>
  );
}

function Caption({ setup, session }: { setup: Setup; session: Props['session'] }): JSX.Element {
  const traditional = traditionalOf(setup.layout);
  return (
    <>
      <span class="klotski-name">{t(traditional ? `layout.${traditional.id}` : 'random')}</span>
      <Record
        fewest={traditional?.fewest ?? setup.fewest ?? 0}
        tally={tallyOf(session, setup.band ?? setup.layout)}
      />
    </>
  );
}

function Elsewhere({ host }: Props): JSX.Element {
  const chrome = useChrome();
  const source = import.meta.env.SOURCE_URL;
  const address = source ? { href: source, target: '_blank' } : { href: '#/about/source' };
  return (
    <nav class="klotski-elsewhere wrapped">
      <Button kind="quiet" icon={squares} onClick={() => host.go('collection')}>
        {t('collection')}
      </Button>
      <Button kind="quiet" icon={pencil} onClick={() => host.go('editor')}>
        {t('editor')}
      </Button>
      <Button kind="quiet" icon={info} onClick={() => chrome.showHelp()}>
        {t('info')}
      </Button>
      <a class="button button-quiet" rel="noreferrer" {...address}>
        <Icon path={github} />
        {t('github')}
      </a>
    </nav>
  );
}
