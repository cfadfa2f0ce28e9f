import close from 'icon:x';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { uiText as shared } from '../../../platform/texts.ts';
import { CommandButton, Button, IconButton } from '../../../ui/controls/Button.tsx';
import { commandsIn, type Command } from '../../../ui/controls/command.ts';
import { setting, Choice, Switch } from '../../../ui/controls/fields.tsx';
import { useChrome } from '../../../ui/frame/chrome.ts';
import { HelpPage } from '../../../ui/frame/HelpPage.tsx';
import type { MemoriaProps } from '../dealing.ts';
import './Panels.css';
import { PICTURE_CHOICES, settings } from './settings.ts';
import { StyledPicture } from './ThemeCard.tsx';
import { ThemeMenu } from './ThemeMenu.tsx';
import type { PanelName } from './Tools.tsx';
import { t } from './words.ts';

interface PanelProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
  readonly onClose: () => void;
}

/** A sheet over the table. It is not modal, so the row of icons stays within reach. */
function Panel({ title, wide, children, onClose }: PanelProps): JSX.Element {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    heading.current?.focus();
    return () => {
      const inside = heading.current?.closest('section')?.contains(document.activeElement);
      if (inside !== false && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <section
      role="dialog"
      aria-labelledby={id}
      class={`memoria-glass memoria-panel ${wide ? 'memoria-panel-wide' : ''}`}
    >
      <div class="memoria-panel-head spread">
        <h2 ref={heading} id={id} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon={close} label={shared('close')} onClick={onClose} />
      </div>
      <div class="memoria-panel-body stack">{children}</div>
    </section>
  );
}

export function Help({ gentle }: { readonly gentle: boolean }): JSX.Element {
  return (
    <>
      <ol>
        <li>{t('help.study')}</li>
        <li>{t('help.recall')}</li>
        {!gentle && <li>{t('help.rounds')}</li>}
      </ol>
      {!gentle && <p>{t('help.themes')}</p>}
      <p>{t('help.keys')}</p>
    </>
  );
}

function SettingsForm(): JSX.Element {
  const { background } = settings.value;
  return (
    <>
      <Choice
        label={t('pictures')}
        {...setting(settings, 'pictures')}
        options={PICTURE_CHOICES.map((value) => ({
          value,
          label: t(`pictures.${value}`),
          picture: <StyledPicture face="jack-o-lantern" style={value} />,
        }))}
      />
      <Switch label={t('logo')} {...setting(settings, 'logo')} />
      <Switch
        label={t('background')}
        value={background}
        onChange={(value) => settings.update({ background: value, plainGame: '' })}
      />
      <Switch label={t('still')} note={t('stillNote')} {...setting(settings, 'still')} />
    </>
  );
}

interface PanelsProps extends MemoriaProps {
  readonly panel: PanelName;
  readonly onEndGame: () => void;
  readonly onClose: () => void;
}

function Commands(props: { commands: readonly Command[]; kind: 'plain' | 'quiet' }): JSX.Element {
  return (
    <div class="memoria-commands row">
      {props.commands.map((command) => (
        <CommandButton key={command.label} command={command} kind={props.kind} />
      ))}
    </div>
  );
}

/** The one panel that is open. */
export function Panels(props: PanelsProps): JSX.Element {
  const { session, host, panel, onClose } = props;
  const { menu, afterwards } = useChrome();
  if (panel !== 'menu') {
    const title = panel === 'help' ? shared('help') : t('settings');
    return (
      <Panel key={panel} title={title} onClose={onClose}>
        {panel === 'help' ? <HelpPage Help={Help} gentle={session.gentle} /> : <SettingsForm />}
      </Panel>
    );
  }
  if (session.game.value?.status === 'playing') {
    return (
      <Panel key="paused" title={t('paused')} onClose={onClose}>
        <Button kind="primary" class="memoria-large" onClick={onClose}>
          {t('continue')}
        </Button>
        <Button class="memoria-large" onClick={props.onEndGame}>
          {t('endGame')}
        </Button>
        <Commands commands={commandsIn(menu)} kind="quiet" />
      </Panel>
    );
  }
  return (
    <Panel key="themes" wide title={t('themes')} onClose={onClose}>
      {afterwards.length > 0 && <Commands commands={afterwards} kind="plain" />}
      <ThemeMenu session={session} host={host} />
      <Commands commands={commandsIn(menu)} kind="quiet" />
    </Panel>
  );
}
