import play from 'icon:play-fill';
import star from 'icon:star-fill';
import type { JSX } from 'preact';
import type { Game, GameModule } from '../../games/contract.ts';
import { formatNumber, message } from '../../platform/messages.ts';
import { journeyText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import { journeyRoute, starsIn, type Journey, type Level } from './journey.ts';
import './Signpost.css';

export interface JourneyMapProps {
  readonly module: GameModule;
  readonly game: Game;
  readonly journey: Journey;
}

export function StarCount({ levels }: { readonly levels: readonly Level[] }): JSX.Element {
  const values = { stars: starsIn(levels), most: levels.length * 3 };
  return (
    <span class="journey-stars" role="img" aria-label={t('stars', values)}>
      <Icon path={star} />
      <span dir="ltr">{`${formatNumber(values.stars)} / ${formatNumber(values.most)}`}</span>
    </span>
  );
}

/** Where the player is, and the way in. It stays in sight while the map scrolls. */
export function Signpost({ module, game: { Preview }, journey }: JourneyMapProps): JSX.Element {
  const { current, levels } = journey;
  const { id, Cover } = module;
  return (
    <div class="journey-signpost panel">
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
