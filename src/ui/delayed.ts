import { useEffect, useState } from 'preact/hooks';

/** Follows `value`, once it has held for `millis`. It starts as `initial`. */
export function useDelayed<Value>(value: Value, millis: number, initial = value): Value {
  const [delayed, setDelayed] = useState(initial);
  useEffect(() => {
    const timer = value === delayed ? undefined : setTimeout(() => setDelayed(value), millis);
    return () => clearTimeout(timer);
  }, [value]);
  return delayed;
}
