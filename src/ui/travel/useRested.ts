import {startTransition, useEffect, useState} from 'react';

/** The last value that stayed the same for a while, and was not `held` back. It starts as the first value. */
export function useRested<T>(value: T, milliseconds: number, held: boolean): T {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => startTransition(() => setRested(value)), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds, held]);
  return rested;
}
