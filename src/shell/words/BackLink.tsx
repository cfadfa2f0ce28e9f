import caretLeft from 'icon:caret-left';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';

export function BackLink({ to, label }: { to: string; label: string }): JSX.Element {
  return (
    <a class="button button-quiet list-back" href={`#/${to}`}>
      <Icon path={caretLeft} />
      <bdi>{label}</bdi>
    </a>
  );
}
