import type { JSX } from 'preact';
import { positionOf } from '../layout.ts';
import { Picture } from './Tray.tsx';

export function Cover(): JSX.Element {
  return (
    <span class="klotski-cover">
      <Picture blocks={positionOf('ABBC/ABBC/DEEF/DGHF/I..J')} />
    </span>
  );
}
