import { h, type FunctionComponent } from 'preact';
import { useCallback, useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { useMemo, useRef, useState } from 'preact/hooks';

/**
 * A component that its parent draws again only when a prop has changed. It must be given the same
 * props in the same order each time. Preact's own `memo` would bring all of its React layer.
 */
export function memo<Props extends object>(
  component: FunctionComponent<Props>,
): FunctionComponent<Props> {
  return (props) => useMemo(() => h(component, props), Object.values(props));
}

/** One function for the life of a component, which calls the latest `handler`. */
export function useSteady<Input extends unknown[]>(
  handler: (...input: Input) => void,
): (...input: Input) => void {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((...input) => latest.current(...input), []);
}

/** Follows `value`, once it has held for `millis`. It starts as `initial`. */
export function useDelayed<Value>(value: Value, millis: number, initial = value): Value {
  const [delayed, setDelayed] = useState(initial);
  useEffect(() => {
    const timer = value === delayed ? undefined : setTimeout(() => setDelayed(value), millis);
    return () => clearTimeout(timer);
  }, [value, delayed]);
  return delayed;
}

/** What a child has thrown, if anything, and the way to draw the children again. */
export function useThrown(): [error: unknown, retry: () => void] {
  return useErrorBoundary((thrown) => console.error(thrown));
}

/** An effect whose work is told to stop when `inputs` change or the component goes. */
export function useTask(work: (signal: AbortSignal) => unknown, inputs: readonly unknown[]): void {
  useEffect(() => {
    const task = new AbortController();
    work(task.signal);
    return () => task.abort();
  }, inputs);
}

/**
 * For a text that is stored as it is typed: what was typed, spaces and all, until the text is changed
 * from elsewhere. `type` is given that, and what will be stored of it.
 */
export function useTyped(
  stored: string,
): [typed: string | undefined, type: (text: string, as?: string) => void] {
  const [typed, setTyped] = useState<string>();
  // Storage answers late, so any of these may still come back.
  const awaited = useRef<string[]>([]);
  useLayoutEffect(() => {
    const place = awaited.current.indexOf(stored);
    awaited.current = place < 0 ? [] : awaited.current.slice(place + 1);
    if (place < 0) setTyped(undefined);
  }, [stored]);
  return [typed, (text, as = text) => (awaited.current.push(as), setTyped(text))];
}
