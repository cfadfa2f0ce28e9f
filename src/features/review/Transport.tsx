import backIcon from 'icon:caret-left';
import forwardIcon from 'icon:caret-right';
import pauseIcon from 'icon:pause';
import playIcon from 'icon:play';
import previousIcon from 'icon:skip-back';
import nextIcon from 'icon:skip-forward';
import type { JSX } from 'preact';
import { formatKeys } from '../../platform/shortcuts.ts';
import { reviewText as t } from '../../platform/texts.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { useShortcuts, type Command } from '../../ui/controls/command.ts';
import './Transport.css';
import type { Playback } from './usePlayback.ts';

interface TransportProps {
  readonly playback: Playback;
  readonly moments: readonly number[];
  /** The present step, in words. */
  readonly place: string;
}

function commandsFor({ playback, moments }: TransportProps): Command[] {
  const { step, last, playing, goTo, stepBy, toggle } = playback;
  const jump = (to: number | undefined): Pick<Command, 'disabled' | 'run'> => ({
    disabled: to === undefined,
    run: () => goTo(to ?? step),
  });
  const previous = jump(moments.findLast((at) => at < step));
  const next = jump(moments.find((at) => at > step));
  const back = { disabled: step === 0, run: () => stepBy(-1) };
  const forward = { disabled: step === last, run: () => stepBy(1) };
  const play = { primary: true, disabled: last === 0, run: toggle, keys: ['Space', 'p'] };
  return [
    { label: t('previousMoment'), icon: previousIcon, keys: ['Shift+ArrowLeft'], ...previous },
    { label: t('back'), icon: backIcon, keys: ['ArrowLeft'], ...back },
    { label: t(playing ? 'pause' : 'play'), icon: playing ? pauseIcon : playIcon, ...play },
    { label: t('forward'), icon: forwardIcon, keys: ['ArrowRight'], ...forward },
    { label: t('nextMoment'), icon: nextIcon, keys: ['Shift+ArrowRight'], ...next },
  ];
}

/** The slider, its buttons and their keys. Like any player's, they run left to right. */
export function Transport(props: TransportProps): JSX.Element {
  const { step, last, goTo } = props.playback;
  const commands = commandsFor(props);
  useShortcuts([
    // Never disabled: a key can arrive before the last one's step is drawn.
    ...commands.map((command) => ({ ...command, disabled: false })),
    { label: t('start'), keys: ['Home'], run: () => goTo(0) },
    { label: t('end'), keys: ['End'], run: () => goTo(last) },
  ]);

  /** Shortcuts leave a field's keys alone, so the slider passes on those that it has no use for. */
  function onSliderKey(event: KeyboardEvent): void {
    const key = event.shiftKey ? `Shift+${event.code}` : event.code;
    const command = commands.find(({ keys }) => keys?.[0] === key);
    if (!command || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    command.run();
  }

  return (
    <div class="review-transport" dir="ltr">
      <input
        type="range"
        max={last}
        value={step}
        aria-label={t('slider')}
        aria-valuetext={props.place}
        style={{ '--done': last > 0 ? step / last : 0 }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        onKeyDown={onSliderKey}
      />
      <div class="review-buttons">
        {commands.map((command, index) => (
          <Button
            key={index}
            icon={command.icon}
            kind={command.primary ? 'primary' : 'plain'}
            disabled={command.disabled}
            aria-label={command.label}
            aria-keyshortcuts={command.keys?.[0]}
            title={`${command.label} (${formatKeys(command.keys?.[0] ?? '')})`}
            onClick={() => command.run()}
          />
        ))}
      </div>
    </div>
  );
}
