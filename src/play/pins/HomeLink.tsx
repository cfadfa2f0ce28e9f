import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../ui/controls/Icon.tsx';
import './HomeLink.css';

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
        <bdi>{title}</bdi> <small class="small-print">{children}</small>
      </span>
    </a>
  );
}
