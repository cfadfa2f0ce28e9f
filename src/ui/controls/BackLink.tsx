import caretLeft from 'icon:caret-left';
import type { JSX } from 'preact';
import './BackLink.css';
import { Icon } from './Icon.tsx';

export function BackLink({ to, label }: { to: string; label: string }): JSX.Element {
  return (
    <a class="button button-quiet back-link mirrors" href={`#/${to}`}>
      <Icon path={caretLeft} />
      <bdi>{label}</bdi>
    </a>
  );
}
