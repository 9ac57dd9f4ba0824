import { useEffect, useEffectEvent } from 'react';

/** Listens to the window for as long as the component is on screen. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => onEvent(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [type, capture]);
}
