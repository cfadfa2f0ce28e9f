import warning from 'icon:warning-circle';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import './Warning.css';

export function Warning({ text, refusal }: { text: string; refusal?: boolean }): JSX.Element {
  return (
    <p class={`list-warning ${refusal ? 'list-refusal' : ''}`} role={refusal ? 'alert' : 'note'}>
      <Icon path={warning} />
      <span>{text}</span>
    </p>
  );
}
