import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { randomFor } from '../../engine/random.ts';
import { newSeed } from '../../platform/chance.ts';
import { formatNumber } from '../../platform/messages.ts';
import { path } from '../../platform/navigation.ts';
import { preferences } from '../../data/preferences.ts';
import { settingsText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Page } from '../../ui/frame/Page.tsx';
import { say } from '../../ui/overlays/say.ts';
import './Guard.css';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Settings, and what a gentle home page leaves out. */
const CARER_PAGE = /^(settings|link|deleted|progress|sets|words|photos|class|hand-in)($|[/?])/;
/** A set on the home page is there to be played, so these of its pages need no guard. */
const SET_IN_PLAY = /^sets\/[^/]+($|\/(section|look|play|summary)\b)/;

/** Shown from the smallest. They are asked for by size, which reads the same in either direction. */
function newCode(): number[] {
  return randomFor(newSeed()).shuffled(DIGITS).slice(0, 3).sort();
}

/** A carer who has passed the guard moves freely among their pages, until they leave them or play. */
let carerIsIn = false;
path.subscribe(
  (address) => (carerIsIn &&= CARER_PAGE.test(address) && !/\/(look|play)\b/.test(address)),
);

interface GuardProps {
  readonly children: ComponentChildren;
  /** For a guard that stands in for a whole page. */
  readonly title?: string;
}

/**
 * Shows its children after three numbers are pressed from the largest down, if the carer has asked for
 * a guard. It stops wandering fingers; there is no secret to forget.
 */
export function Guard({ children, title }: GuardProps): ComponentChildren {
  const [code, setCode] = useState(() =>
    preferences.value.guarded && !carerIsIn ? newCode() : [],
  );
  const [pressed, setPressed] = useState(0);
  if (pressed === code.length) {
    carerIsIn = CARER_PAGE.test(path.peek());
    return children;
  }

  function press(digit: number): void {
    if (digit === code.at(-1 - pressed)) return setPressed(pressed + 1);
    say(t('guard.wrong'));
    setCode(newCode());
    setPressed(0);
  }

  const keypad = (
    <div class="panel stack guard">
      <p>{t('guard.ask')}</p>
      <p class="guard-code" dir="ltr" role="status">
        {code.map((digit, place) => (
          <span key={place} class={place >= code.length - pressed ? 'guard-done' : ''}>
            {formatNumber(digit)}{' '}
          </span>
        ))}
      </p>
      <div class="guard-keys" dir="ltr">
        {DIGITS.map((digit) => (
          <Button key={digit} onClick={() => press(digit)}>
            {formatNumber(digit)}
          </Button>
        ))}
      </div>
    </div>
  );
  return title ? <Page title={title}>{keypad}</Page> : keypad;
}

/** Guards a page if it is a carer's, however it was reached: by a link, Back or its address. */
export function GuardedPage({ children }: GuardProps): ComponentChildren {
  const isCarers = CARER_PAGE.test(path.value) && !SET_IN_PLAY.test(path.value);
  return isCarers ? <Guard title={t('title')}>{children}</Guard> : children;
}
