// Items to look at, one at a time. Nothing is asked, and nothing is marked.
import caretLeft from 'icon:caret-left';
import caretRight from 'icon:caret-right';
import chat from 'icon:chat-circle-dots';
import check from 'icon:check';
import speaker from 'icon:speaker-high';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { mediaName, preloadMedia } from '../../content/sets/media.ts';
import { canSay, sayItem, stopSaying } from '../../content/sets/say.ts';
import type { Item, ItemSet } from '../../content/sets/set.ts';
import { languageName } from '../../platform/messages.ts';
import { gentle, preferences } from '../../data/preferences.ts';
import { setsText as t } from '../../platform/texts.ts';
import { FittedText } from '../cards/FittedText.tsx';
import { Button, IconButton } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { say } from '../overlays/say.ts';
import './LookThrough.css';
import { Picture } from './Picture.tsx';

/** A drag of this many pixels across turns the page. */
const SWIPE = 60;

/** Fills its box with one item. Its recording plays as it appears; a word is read only if asked. */
export function ItemShow({ item, language }: { item: Item; language: string }): JSX.Element {
  const { picture, word, hint, talk, voice } = item;
  const isSayable = canSay(item, language);
  const listen = (): void =>
    isSayable ? sayItem(item, language) : say(t('noVoice', { language: languageName(language) }));
  useEffect(() => {
    if (voice || preferences.value.readAloud) sayItem(item, language);
    return stopSaying;
  }, [item.id, voice]);
  return (
    <figure class="item-show" data-pictured={picture !== undefined}>
      {picture && (
        <div class="item-show-picture stage" data-photo={picture.startsWith('photo:')}>
          <Picture picture={picture} alt={word ? '' : mediaName(picture)} />
        </div>
      )}
      <figcaption>
        {word && (
          <div class="item-show-word centred">
            <FittedText text={word} lang={language} />
          </div>
        )}
        {hint && (
          <p class="item-show-hint quiet" dir="auto">
            {hint}
          </p>
        )}
        {(isSayable || (word && !gentle.value)) && (
          <IconButton kind="plain" icon={speaker} label={t('listen')} onClick={listen} />
        )}
        {talk && (
          <p class="item-show-talk">
            <Icon path={chat} />
            <bdi>{talk}</bdi>
          </p>
        )}
      </figcaption>
    </figure>
  );
}

interface LookThroughProps {
  readonly set: ItemSet;
  /** What the last item's button does, and what it is called if not "Done". */
  readonly onDone: () => void;
  readonly doneLabel?: string;
}

/** Fills its box. The buttons, the arrow keys and a swipe all turn the page. */
export function LookThrough({ set, onDone, doneLabel }: LookThroughProps): JSX.Element {
  const items = set.items.filter(({ word, picture, voice }) => word ?? picture ?? voice);
  const [wanted, setWanted] = useState(0);
  const pressedAt = useRef<number>(undefined);
  const index = Math.min(wanted, items.length - 1);
  const [item, next] = [items[index], items[index + 1]];
  const turn = (toRight: number): void => {
    const step = document.dir === 'rtl' ? -toRight : toRight;
    if (items[index + step]) setWanted(index + step);
  };
  useLayoutEffect(() => {
    preloadMedia([next?.picture ?? '', next?.voice ?? '']);
    const onKey = ({ key, altKey }: KeyboardEvent): void => {
      if (!altKey && /^Arrow(Left|Right)$/.test(key)) turn(key === 'ArrowRight' ? 1 : -1);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [index, set]);
  return (
    <div class="look-through">
      <div
        class="look-through-stage"
        aria-live="polite"
        onPointerDown={({ clientX }) => (pressedAt.current = clientX)}
        onPointerUp={({ clientX }) => {
          const across = (pressedAt.current ?? clientX) - clientX;
          pressedAt.current = undefined;
          if (Math.abs(across) > SWIPE) turn(Math.sign(across));
        }}
      >
        {item && <ItemShow key={item.id} item={item} language={set.language} />}
      </div>
      <div class="look-through-turns mirrors">
        <Button icon={caretLeft} disabled={index <= 0} onClick={() => setWanted(index - 1)}>
          {t('back')}
        </Button>
        <span class="quiet">{t('progress', { done: index + 1, total: items.length })}</span>
        <Button
          kind="primary"
          icon={next ? caretRight : check}
          onClick={next ? () => setWanted(index + 1) : onDone}
        >
          {next ? t('next') : (doneLabel ?? t('done'))}
        </Button>
      </div>
    </div>
  );
}
