import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { loadAllMessages } from '../platform/messages.ts';
import { uiText as t } from '../platform/texts.ts';
import { Button } from './controls/Button.tsx';
import { say } from './overlays/say.ts';

export type Loading<T> = { readonly value: T } | { readonly error: unknown } | undefined;

/** Runs `load` again whenever `inputs` change. Gives `undefined` until it has settled. */
export function useAwaited<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loading<T> {
  const [settled, setSettled] = useState<{ inputs: readonly unknown[]; outcome: Loading<T> }>();
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setSettled({ inputs, outcome: { value } }),
      (error: unknown) => wanted && setSettled({ inputs, outcome: { error } }),
    );
    return () => (wanted = false);
  }, inputs);
  const fresh = settled?.inputs.every((input, index) => Object.is(input, inputs[index]));
  return fresh ? settled?.outcome : undefined;
}

/** As `useAwaited`, where a failure needs no word of its own: it stays `undefined`. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): T | undefined {
  const loading = useAwaited(load, inputs);
  return loading && 'value' in loading ? loading.value : undefined;
}

/** As `useAwaited`, but reads again when these records change, showing the last value meanwhile. */
export function useRecords<T>(
  follows: readonly { readonly revision: { readonly value: number } }[],
  load: () => Promise<T>,
  inputs: readonly unknown[],
): T | undefined {
  const loading = useAwaited(load, [...inputs, ...follows.map(({ revision }) => revision.value)]);
  const last = useMemo<{ value?: T }>(() => ({}), inputs);
  if (loading && 'value' in loading) last.value = loading.value;
  return last.value;
}

/** Code that is loaded on demand may use any message. */
export async function withMessages<T>(importing: Promise<T>): Promise<T> {
  const [module] = await Promise.all([importing, loadAllMessages()]);
  return module;
}

/** Runs code that is loaded on demand, and tells the player if it could not be fetched. */
export function onDemand<T>(importing: Promise<T>, use: (module: T) => unknown): void {
  void withMessages(importing).then(use, () => say(t('loadFailed')));
}

/** A browser remembers a failed import, so only a reload can try it again. */
export function LoadFailed(): JSX.Element {
  return (
    <div class="panel stack" role="alert">
      <p>{t('loadFailed')}</p>
      <div class="row">
        <Button kind="primary" onClick={() => location.reload()}>
          {t('tryAgain')}
        </Button>
        <a class="button" href="#/">
          {t('home')}
        </a>
      </div>
    </div>
  );
}

/** A component whose code and messages are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ComponentChildren {
  let Loaded: ComponentType<Props> | undefined;
  return (props) => {
    const loading = useAwaited(async () => (Loaded ??= await withMessages(load())), []);
    if (Loaded) return <Loaded {...props} />;
    return loading && <LoadFailed />;
  };
}
