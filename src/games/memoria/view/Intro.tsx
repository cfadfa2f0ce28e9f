import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { THEME_IDS } from '../../../content/decks/decks.ts';
import { randomFor } from '../../../engine/random.ts';
import { newSeed } from '../../../platform/chance.ts';
import { Card } from '../../../ui/cards/Card.tsx';
import { Button } from '../../../ui/controls/Button.tsx';
import { useShortcuts } from '../../../ui/controls/command.ts';
import { LARGE_DECK, previewOf } from '../themes.ts';
import { Mark } from './Cover.tsx';
import { Greeting } from './Greeting.tsx';
import './Intro.css';
import { Face } from './ThemeCard.tsx';
import { t } from './words.ts';

function scatter(): { picture: string; style: Record<string, string | number> }[] {
  const random = randomFor(newSeed());
  const pictures = random.shuffled(THEME_IDS.flatMap(previewOf)).slice(0, LARGE_DECK);
  return pictures.map((picture, index) => {
    // The cards land round a ring that tightens, so that each shows a little of its face.
    const angle = index * 2.4;
    const reach = 150 * Math.sqrt(1 - index / (LARGE_DECK - 1));
    const style = {
      '--order': index,
      '--lean': index % 2 ? 1 : -1,
      translate: `${Math.cos(angle) * reach}% ${Math.sin(angle) * reach * 0.78}%`,
      rotate: `${(Math.cos(angle) * 0.16 + (random.below(21) - 10) / 150) * reach}deg`,
    };
    return { picture, style };
  });
}

/** Sixteen cards drop onto a stack. The last comes slowly, back up, with the logo. */
function Stack(): JSX.Element {
  const cards = useMemo(scatter, []);
  const logo = (
    <span class="memoria-logo">
      <Mark />
      {t('cover.name')}
    </span>
  );
  return (
    <div class="memoria-cards memoria-stack stage" aria-hidden="true">
      {cards.map(({ picture, style }, index) => (
        <Card
          key={picture}
          label=""
          style={style}
          back={index < cards.length - 1 ? null : logo}
          face={index < cards.length - 1 && <Face card={picture} theme="mixed" />}
        />
      ))}
    </div>
  );
}

interface IntroProps {
  /** The player has only just arrived: the cards drop, and a greeting follows. */
  readonly arriving: boolean;
  readonly paused: boolean;
  readonly onThemes: () => void;
}

/** The table when no game is on it. */
export function Intro({ arriving, paused, onThemes }: IntroProps): JSX.Element {
  const [introSeen, setIntroSeen] = useState(false);
  const greeting = arriving && introSeen;
  const label = t(arriving ? 'continue' : 'themes');
  const run = (): void => (arriving ? setIntroSeen(true) : onThemes());
  useShortcuts([{ label, keys: ['Enter'], disabled: paused || greeting, run }]);
  return (
    <div
      class={`memoria-intro ${arriving && !introSeen ? '' : 'memoria-settled'} ${greeting ? 'memoria-intro-greeting' : ''}`}
    >
      <Stack />
      {greeting ? (
        <Greeting onDone={onThemes} />
      ) : (
        <Button kind="primary" class="memoria-large" onClick={run}>
          {label}
        </Button>
      )}
    </div>
  );
}
