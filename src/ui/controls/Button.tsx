import type { ButtonHTMLAttributes, JSX } from 'preact';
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
