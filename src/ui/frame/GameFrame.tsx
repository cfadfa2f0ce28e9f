import list from 'icon:list';
import question from 'icon:question';
import soundOn from 'icon:speaker-high';
import soundOff from 'icon:speaker-slash';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../platform/messages.ts';
import { preferences, reducedMotion } from '../../data/preferences.ts';
import { speak } from '../../platform/speech.ts';
import { uiText as t } from '../../platform/texts.ts';
import { announcement } from '../overlays/say.ts';
import { Buttons, IconButton } from '../controls/Button.tsx';
import { commandsIn, useShortcuts, type Command, type MenuItem } from '../controls/command.ts';
import { useDelayed } from '../hooks.ts';
import { Menu } from '../overlays/Menu.tsx';
import { TopBar } from './Page.tsx';
import { offered, useChrome, type EndingWords } from './chrome.ts';
import './GameFrame.css';

/** The last move lands before the board makes room for the ending. */
const ENDING_MILLIS = 250;
/** The ending is laid out invisibly first: doing both in one frame would stall the motion. */
const UNSEEN_ENDING_MILLIS = 120;

export interface Figure {
  readonly label: string;
  readonly value: ComponentChildren;
  /** Marks one figure out, such as whose turn it is. */
  readonly current?: boolean;
}

interface GameFrameProps {
  /** The board. Its parent is a size container, so it can be measured in cqw and cqh. */
  readonly children: ComponentChildren;
  readonly figures?: readonly Figure[];
  /** One or two lines on what to do now. Pass '' to keep their room, so the board holds still. */
  readonly note?: ComponentChildren;
  /** Controls that stay in sight, under the figures. */
  readonly controls?: ComponentChildren;
  /** At most four. */
  readonly actions?: readonly Command[];
  /** The game's own menu, above the common one. The keys of both menus and of `actions` are bound. */
  readonly menu?: readonly MenuItem[];
  /** Given once the game is over, when the frame shows the common ending. */
  readonly ending?: EndingWords | false | undefined;
  /** Takes the place of the sound, help and menu icons. */
  readonly tools?: ComponentChildren;
  /** Bars that run the whole width, under the top bar and at the foot. */
  readonly above?: ComponentChildren;
  readonly below?: ComponentChildren;
  /** The board's width over its height, if fixed: the side panel then stands close to it. */
  readonly shape?: number;
  readonly class?: string;
}

/** The frame round every game: top bar, figures, board and buttons. */
export function GameFrame(props: GameFrameProps): JSX.Element {
  const { note, controls, shape, ending } = props;
  const chrome = useChrome();
  const ended = useDelayed(Boolean(ending), ENDING_MILLIS) && ending;
  const isNear = useDelayed(Boolean(ending), UNSEEN_ENDING_MILLIS) && !reducedMotion.value;
  const coming = ended || (isNear && ending);
  // The press that made the last move must not also start the next game.
  const actions = offered(chrome, props.actions ?? []).map((action) =>
    ending && !ended && action.primary ? { ...action, disabled: true } : action,
  );
  const menu = chrome.gentle ? [] : offered(chrome, props.menu ?? []);
  const figures = chrome.gentle ? [] : (props.figures ?? []);
  useShortcuts([
    ...actions,
    ...commandsIn([...menu, ...chrome.menu]),
    { label: t('readBoard'), keys: ['.', 'Alt+KeyB'], run: () => chrome.readBoard() },
    { label: t('help'), keys: ['?'], run: () => chrome.showHelp() },
  ]);
  const noteBox = useRef<HTMLDivElement>(null);
  useSpokenNote(noteBox, chrome.gentle);
  // Once the ending shows, it has the only primary button.
  const buttons = ended
    ? actions.filter((one) => !one.primary && !one.disabled && !one.needs)
    : actions;
  const hasSide = figures.length + actions.length > 0 || chrome.gentle || ended;
  const hasFoot = note !== undefined || buttons.length > 0 || ended;
  return (
    <div class={`frame ${props.below ? '' : 'frame-fitted'} ${props.class ?? ''}`}>
      <TopBar title={chrome.title} tools={props.tools ?? <Tools menu={menu} />} />
      {chrome.banner}
      {props.above}
      <main
        class={`frame-body ${hasSide ? 'frame-sided' : ''} ${ended ? 'frame-ended' : ''}`}
        style={{ '--shape': shape }}
      >
        <div class="frame-top">
          {figures.length > 0 && <Figures figures={figures} />}
          {!ended && controls}
        </div>
        <div class="frame-board stage">{props.children}</div>
        <div class={`frame-foot ${hasFoot ? 'frame-foot-filled' : ''}`}>
          {coming && chrome.endingOf(coming, Boolean(ended))}
          {note !== undefined && !ended && (
            <div ref={noteBox} class="frame-note">
              {note}
            </div>
          )}
          {buttons.length > 0 && <Actions actions={buttons} />}
        </div>
      </main>
      {props.below}
    </div>
  );
}

/** For a child who cannot read yet: with Read aloud on, a gentle game's instruction is spoken. */
function useSpokenNote(box: RefObject<HTMLElement | null>, gentle: boolean): void {
  const spoken = useRef('');
  useEffect(() => {
    const text = (gentle && preferences.value.readAloud && box.current?.innerText) || '';
    if (text && text !== spoken.current && text !== announcement.peek().text)
      speak(text, { after: true });
    spoken.current = text;
  });
}

function Tools({ menu }: { readonly menu: readonly MenuItem[] }): JSX.Element {
  const chrome = useChrome();
  const [menuOpen, setMenuOpen] = useState(false);
  const { effects } = preferences.value;
  const { gentle, dealAgain } = chrome;
  return (
    <>
      <IconButton
        icon={effects ? soundOn : soundOff}
        label={t('sound')}
        aria-pressed={effects}
        onClick={() => preferences.update({ effects: !effects })}
      />
      <IconButton icon={question} label={t('help')} onClick={() => chrome.showHelp()} />
      {gentle && dealAgain && (
        <IconButton icon={dealAgain.icon} label={dealAgain.label} onClick={() => dealAgain.run()} />
      )}
      {!gentle && (
        <IconButton
          icon={list}
          label={t('menu')}
          aria-haspopup="dialog"
          onClick={() => setMenuOpen(true)}
        />
      )}
      {menuOpen && (
        <Menu
          groups={[chrome.afterwards, menu, chrome.menu].filter((group) => group.length > 0)}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </>
  );
}

function Figures({ figures }: { readonly figures: readonly Figure[] }): JSX.Element {
  return (
    <div class="figures">
      {figures.map(({ label, value, current }, index) => (
        <div
          key={index}
          class="figure raised"
          role="group"
          aria-label={label}
          aria-current={current}
        >
          <span class="figure-label" aria-hidden="true">
            {label}
          </span>
          <span class="figure-value">
            {typeof value === 'number' ? formatNumber(value) : value}
          </span>
        </div>
      ))}
    </div>
  );
}

function Actions({ actions }: { readonly actions: readonly Command[] }): JSX.Element {
  return (
    <div class="frame-actions" data-count={actions.length}>
      <Buttons commands={actions} />
    </div>
  );
}
