// How a word went, shown alike in a run's summary and to a teacher.
import later from 'icon:arrow-counter-clockwise';
import right from 'icon:check';
import open from 'icon:minus';
import skipped from 'icon:skip-forward';
import missed from 'icon:x';
import type { ComponentChildren, JSX } from 'preact';
import { setsText as t } from '../../platform/texts.ts';
import { Icon } from '../../ui/controls/Icon.tsx';
import './MarkChip.css';
import type { Outcome } from './marks.ts';

const ICONS = { right, later, missed, skipped, open };

interface ChipProps {
  readonly outcome: Outcome;
  /** What was tried in vain. */
  readonly tries?: readonly string[];
  /** Whether the outcome's name is seen, as well as heard. */
  readonly isNamed?: boolean;
  readonly children?: ComponentChildren;
}

export function MarkChip({ outcome, tries = [], isNamed, children }: ChipProps): JSX.Element {
  return (
    <span class="mark" data-outcome={outcome}>
      <Icon path={ICONS[outcome]} />
      {children}
      <span class={isNamed ? undefined : 'unseen'}> {t(`outcome.${outcome}`)} </span>
      {tries.length > 0 && <bdi class="mark-tries">{tries.join(', ')}</bdi>}
    </span>
  );
}

export function Legend(): JSX.Element {
  return (
    <p class="row mark-legend" aria-hidden="true">
      {(['right', 'later', 'missed', 'open'] as const).map((outcome) => (
        <MarkChip key={outcome} outcome={outcome} isNamed />
      ))}
    </p>
  );
}
