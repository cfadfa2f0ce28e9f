import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import './Button.css';
import { Icon } from './Icon.tsx';
import type { Command } from './command.ts';

type Native = Omit<
  ButtonHTMLAttributes<HTMLButtonElement>,
  'class' | 'command' | 'disabled' | 'icon' | 'label'
>;

interface ButtonProps extends Native {
  readonly icon?: string | undefined;
  readonly kind?: 'plain' | 'primary' | 'danger' | 'quiet' | undefined;
  readonly class?: string;
  readonly disabled?: boolean | undefined;
}

/** A disabled button keeps the focus, so a keyboard player does not lose their place. */
export function Button(props: ButtonProps): JSX.Element {
  const { icon, kind = 'plain', class: extra = '', disabled, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      class={`button button-${kind} ${extra}`}
      aria-disabled={disabled === true ? true : undefined}
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon path={icon} />}
      {children !== undefined && <span>{children}</span>}
    </button>
  );
}

/** A button for work that takes a moment, during which a second press does nothing. */
export function SlowButton({
  run,
  ...rest
}: ButtonProps & { run: () => Promise<void> }): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  function press(): void {
    setBusy(true);
    void run().finally(() => setBusy(false));
  }
  return <Button {...rest} disabled={isBusy || rest.disabled} onClick={press} />;
}

export function CommandButton(props: ButtonProps & { readonly command: Command }): JSX.Element {
  const { command, ...rest } = props;
  return (
    <Button
      icon={command.icon}
      kind={command.primary ? 'primary' : 'plain'}
      disabled={command.disabled}
      aria-pressed={command.checked}
      onClick={() => command.run()}
      {...rest}
    >
      {command.label}
    </Button>
  );
}

/** A command that does not apply just now is `false` or `undefined`. */
export type Commands = readonly (Command | false | undefined)[];

/** Keyed by place, so a button that changes its label keeps the focus. */
export function Buttons(props: ButtonProps & { readonly commands: Commands }): ComponentChildren {
  const { commands, ...rest } = props;
  return commands.map((one, index) => one && <CommandButton key={index} command={one} {...rest} />);
}

interface IconButtonProps extends ButtonProps {
  readonly icon: string;
  readonly label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): JSX.Element {
  return <Button kind="quiet" class="button-icon" aria-label={label} title={label} {...rest} />;
}

interface IconLinkProps {
  readonly href: string;
  readonly icon: string;
  readonly label: string;
}

export function IconLink({ href, icon, label }: IconLinkProps): JSX.Element {
  return (
    <a class="button button-quiet button-icon" href={href} aria-label={label} title={label}>
      <Icon path={icon} />
    </a>
  );
}
