import cards from 'icon:cards';
import people from 'icon:users-three';
import type { ComponentChildren, JSX } from 'preact';
import { gentle } from '../../data/preferences.ts';
import { shellText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';

interface HomeLinkProps {
  readonly route: string;
  readonly icon: string;
  /** Takes the icon's place. */
  readonly picture?: JSX.Element | undefined;
  readonly title: string;
  readonly children?: ComponentChildren;
}

export function HomeLink({ route, icon, picture, title, children }: HomeLinkProps): JSX.Element {
  return (
    <a class="button home-link" href={`#/${route}`}>
      {picture ? <span class="home-link-picture">{picture}</span> : <Icon path={icon} />}
      <span>
        <bdi>{title}</bdi> <small class="quiet">{children}</small>
      </span>
    </a>
  );
}

/** The ways to bring one's own things and people. */
export function Elsewhere(): JSX.Element | null {
  if (gentle.value) return null;
  return (
    <div class="home-links">
      <HomeLink route="sets" icon={cards} title={t('sets')}>
        {t('setsLine')}
      </HomeLink>
      <HomeLink route="together" icon={people} title={t('together')}>
        {t('togetherLine')}
      </HomeLink>
    </div>
  );
}
