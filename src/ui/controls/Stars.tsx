import shape from 'icon:star-fill';
import type { JSX } from 'preact';
import { uiText as t } from '../../platform/texts.ts';
import { Icon } from './Icon.tsx';
import './Stars.css';

export function Stars({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('stars', { count })}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? 'star-earned' : ''}>
          <Icon path={shape} />
        </span>
      ))}
    </span>
  );
}
