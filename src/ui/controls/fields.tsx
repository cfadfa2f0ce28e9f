import type { ComponentChildren, FormHTMLAttributes, InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../data/players.ts';
import type { Settings } from '../../data/settings.ts';
import './fields.css';

interface Field<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface FormProps extends Pick<FormHTMLAttributes<HTMLFormElement>, 'id' | 'style' | 'children'> {
  readonly class?: string;
  readonly onSubmit: () => unknown;
}

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly picture?: ComponentChildren;
}

/** The props that make a field show and change one of a player's settings. */
export function setting<Values extends object, Name extends keyof Values>(
  settings: Settings<Values>,
  name: Name,
): Omit<Field<Values[Name]>, 'label'> {
  return {
    value: settings.value[name],
    onChange: (value) => settings.update({ [name]: value } as object),
  };
}

/** A form that stays on the page when it is submitted. */
export function Form(props: FormProps): JSX.Element {
  const { onSubmit, class: name = 'stack', ...rest } = props;
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form class={name} onSubmit={submit} {...rest} />;
}

export function Switch(props: Field<boolean> & { readonly note?: string }): JSX.Element {
  const id = useId();
  return (
    <label class="switch spread">
      <span>
        <span id={`${id}label`}>{props.label}</span>
        {props.note && <small id={`${id}note`}>{props.note}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={`${id}label`}
        aria-describedby={props.note && `${id}note`}
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> extends Field<T> {
  readonly options: readonly Option<T>[];
  readonly hideLabel?: boolean;
}

/** One of a few options, all in sight: a segmented row, or tiles where they have pictures. */
export function Choice<T>(props: ChoiceProps<T>): JSX.Element {
  const name = useId();
  const tiles = props.options.some(({ picture }) => picture);
  return (
    <fieldset class="field">
      <legend class={props.hideLabel ? 'unseen' : 'field-label'}>{props.label}</legend>
      <div class={tiles ? 'choice choice-tiles' : 'choice'}>
        {props.options.map(({ value, label, picture }) => (
          <label key={String(value)}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {picture}
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** One of many options. */
export function Select<T>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, onChange, hideLabel } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : 'field-label'}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

type TextFieldProps = Field<string> & Omit<InputHTMLAttributes, keyof Field<string>>;

export function TextField({ label, onChange, ...rest }: TextFieldProps): JSX.Element {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        onInput={(event) => onChange(event.currentTarget.value)}
        {...(rest as object)}
      />
    </label>
  );
}

export function NameField(props: TextFieldProps): JSX.Element {
  return <TextField {...props} maxLength={MAX_NAME_LENGTH} />;
}

/** For a code or a key, which is Latin capitals in every language. */
export function CodeField(props: TextFieldProps): JSX.Element {
  return <TextField {...props} dir="ltr" autocapitalize="characters" spellcheck={false} />;
}

interface SliderProps extends Field<number> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** The value in words, such as "8 pairs". */
  readonly text: string;
}

export function Slider({ label, onChange, text, ...range }: SliderProps): JSX.Element {
  return (
    <div class="field">
      <span class="field-label slider-label" aria-hidden="true">
        {label} <span>{text}</span>
      </span>
      <input
        type="range"
        class="slider"
        aria-label={label}
        aria-valuetext={text}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        {...range}
      />
    </div>
  );
}

/** `fraction` runs from 0 to 1. */
export function ProgressBar(props: { label: string; fraction: number }): JSX.Element {
  return <progress class="progress" aria-label={props.label} value={Math.min(1, props.fraction)} />;
}
