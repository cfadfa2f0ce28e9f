import star from 'icon:star-fill';
import play from 'icon:play-fill';
import check from 'icon:check';
import lock from 'icon:lock-simple-fill';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatNumber, message } from '../../platform/messages.ts';
import { journeyText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { Stars } from '../../ui/controls/Stars.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { moveFocus } from '../../ui/input/arrow-keys.ts';
import { nameOf } from '../../play/games.ts';
import { useAccent } from '../../play/page/accent.ts';
import type { Game, GameModule } from '../../games/contract.ts';
import { journeyRoute, starsIn, type Journey, type Level } from './journey.ts';
import './JourneyMap.css';
import './Signpost.css';

const PER_ROW = 5;
/** The road winds through a box 100 wide, and this much for each row. */
const ROW_HEIGHT = 20;
/** Each chapter's land has its own hue, so many degrees on from the last. */
const HUE_STEP = 47;

/** Where a chapter's level stands: rows run to and fro, and rise and fall a little. */
function spotOf(index: number): { x: number; y: number } {
  const [row, step] = [Math.floor(index / PER_ROW), index % PER_ROW];
  const column = row % 2 === 0 ? step : PER_ROW - 1 - step;
  return { x: 13 + column * 18.5, y: (row + 0.45) * ROW_HEIGHT + (column % 2 === 0 ? -1.6 : 1.6) };
}

/** The road through a chapter's first so many levels. */
function roadThrough(count: number): string {
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = [spotOf(index - 1), spotOf(index)];
    if (index === 0) return `M-2 ${to.y}H${to.x}`;
    const bend = from.x === to.x ? Math.sign(to.x - 50) * 13 : 0;
    const middle = (from.x + to.x) / 2 + bend;
    return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
  }).join('');
}

interface JourneyMapProps {
  readonly module: GameModule;
  readonly game: Game;
  readonly journey: Journey;
}

function StarCount({ levels }: { readonly levels: readonly Level[] }): JSX.Element {
  const values = { stars: starsIn(levels), most: levels.length * 3 };
  return (
    <span class="journey-stars inline" role="img" aria-label={t('stars', values)}>
      <Icon path={star} />
      <span dir="ltr">{`${formatNumber(values.stars)} / ${formatNumber(values.most)}`}</span>
    </span>
  );
}

/** Where the player is, and the way in. It stays in sight while the map scrolls. */
function Signpost({ module, game: { Preview }, journey }: JourneyMapProps): JSX.Element {
  const { current, levels } = journey;
  const { id, Cover } = module;
  return (
    <div class="journey-signpost panel inline">
      <div class="journey-preview stage" aria-hidden="true" dir="ltr">
        {current && Preview ? <Preview setup={current.setup} /> : Cover && <Cover gentle={false} />}
      </div>
      <p>
        {current ? message(`${id}.chapter.${current.chapter}`) : t('finished')}
        <StarCount levels={levels} />
      </p>
      {current && (
        <a
          class="button button-primary"
          href={`#/${journeyRoute(id, current)}`}
          aria-label={t('play', { level: current.number })}
        >
          <Icon path={play} />
          {t('level', { level: current.number })}
        </a>
      )}
    </div>
  );
}

function Stone({ module, journey, level }: JourneyMapProps & { level: Level }): JSX.Element {
  const { number, stars, isOpen } = level;
  const name = t('level', { level: number });
  if (!isOpen) {
    return (
      <span class="journey-stone centred" role="img" aria-label={t('locked', { name })}>
        {formatNumber(number)}
        <span class="journey-mark">
          <Icon path={lock} />
        </span>
      </span>
    );
  }
  const state = stars === undefined ? undefined : stars > 0 ? 'starred' : 'helped';
  return (
    <a
      class={`journey-stone centred ${state ? 'journey-solved' : ''}`}
      href={`#/${journeyRoute(module.id, level)}`}
      aria-label={state ? t(state, { name, stars: stars ?? 0 }) : name}
      aria-current={level === journey.current ? 'step' : undefined}
    >
      {formatNumber(number)}
      {state && (
        <span class="journey-mark">{stars ? <Stars count={stars} /> : <Icon path={check} />}</span>
      )}
    </a>
  );
}

function ChapterLand(props: JourneyMapProps & { id: string; index: number }): JSX.Element {
  const { module, journey, id, index } = props;
  const { Preview } = props.game;
  const levels = journey.levels.filter(({ chapter }) => chapter === id);
  const height = Math.ceil(levels.length / PER_ROW) * ROW_HEIGHT;
  const walked =
    levels.findLastIndex((level) => level.stars !== undefined || level === journey.current) + 1;
  return (
    <section class="journey-land section" style={{ '--hue': 135 + index * HUE_STEP }}>
      <svg class="journey-hills" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
        <path d={`M0 ${8 + (index % 3) * 3}Q20 -4 45 8T100 ${2 + (index % 4) * 2}V40H0z`} />
        <path d={`M0 20Q${25 + (index % 3) * 10} 30 60 21T100 22V40H0z`} />
      </svg>
      <header>
        <span class="journey-emblem" aria-hidden="true">
          {Preview ? <Preview setup={levels[0]?.setup} /> : formatNumber(index + 1)}
        </span>
        <h2>{message(`${module.id}.chapter.${id}`)}</h2>
        <StarCount levels={levels} />
        <p>{message(`${module.id}.chapter.${id}.idea`)}</p>
      </header>
      <div class="journey-road" style={{ '--rows': height / ROW_HEIGHT }}>
        <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden="true">
          <path class="journey-verge" d={roadThrough(levels.length)} />
          <path class="journey-ahead" d={roadThrough(levels.length)} />
          <path class="journey-walked" d={roadThrough(walked)} />
        </svg>
        <ol>
          {levels.map((level, step) => (
            <li
              key={level.id}
              style={{
                insetInlineStart: `${spotOf(step).x}%`,
                top: `${(100 * spotOf(step).y) / height}%`,
              }}
            >
              <Stone {...props} level={level} />
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}

export function JourneyMap(props: JourneyMapProps): JSX.Element {
  const { module, journey } = props;
  const lands = useRef<HTMLDivElement>(null);
  const chapters = [...new Set(journey.levels.map(({ chapter }) => chapter))];
  useAccent(module.accent);
  // After the page's own scroll to its top.
  useEffect(
    () => lands.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }),
    [],
  );
  const ownTable = (
    <a class="button button-quiet" href={`#/${module.id}`}>
      {t('freePlay')}
    </a>
  );
  return (
    <Page wide title={t('title', { game: nameOf(module.id) })} tools={ownTable}>
      <div class="journey">
        <Signpost {...props} />
        <div ref={lands} class="journey-lands stack" onKeyDown={(event) => moveFocus(event, 'a')}>
          {chapters.map((id, index) => (
            <ChapterLand key={id} {...props} id={id} index={index} />
          ))}
        </div>
      </div>
    </Page>
  );
}
