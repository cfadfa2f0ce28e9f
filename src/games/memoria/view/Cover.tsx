import planet from 'picture:ringed-planet';
import rocket from 'picture:rocket';
import type { JSX } from 'preact';
import './Cover.css';
import { Mark } from './Mark.tsx';

export function Cover(): JSX.Element {
  return (
    <div class="memoria-cover">
      <span>
        <img src={rocket} alt="" />
      </span>
      <span>
        <img src={planet} alt="" />
      </span>
      <span>
        <Mark />
      </span>
    </div>
  );
}
