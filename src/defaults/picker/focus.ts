import { useEffect, useRef, type RefObject } from 'react';
import { offerFocus } from '../../ui/focus.ts';
import { useKeys } from '../../ui/keys.ts';
import { nextSteps, TYPE } from './steps.ts';
import type { Choice } from './useChoice.ts';

const ARROW_STOPS = '[data-step], [data-confirm]';

/** The field that is to be answered next, or null if only confirming is left. */
function nextField({ ahead, move, asking, steps }: Choice): string | null {
  const [next] = nextSteps(ahead);
  if (move && (!next || ahead.length === 1)) return null;
  return next && (asking !== undefined || steps.length === 0) ? next.field : TYPE;
}

/** The nearest stop above or below. */
function stopBeyond(
  from: Element,
  stops: readonly HTMLElement[],
  by: number,
): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  return stops
    .map((stop) => {
      const { x, y } = stop.getBoundingClientRect();
      return { stop, aside: Math.abs(x - start.x), ahead: (y - start.y) * by };
    })
    .filter(({ ahead }) => ahead > start.height / 2)
    .toSorted((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.stop;
}

/** Keeps the focus on the next thing to choose, in the picker or beside it. The arrow keys move it. */
export function usePickerFocus(
  choice: Choice,
  isOnGrid: boolean,
): RefObject<HTMLDivElement | null> {
  const picker = useRef<HTMLDivElement>(null);
  const field = nextField(choice);
  const { seat, routes, move } = choice;
  const isFresh = choice.steps.length === 0;

  useEffect(() => {
    const area = picker.current?.parentElement;
    if (!area || routes.length === 0) return;
    const buttons = [...area.querySelectorAll<HTMLElement>('[data-step]')];
    const answers = buttons.filter(({ dataset }) => dataset.step === field);
    const held = document.activeElement;
    const isSliding = !isFresh && held?.closest('fieldset')?.querySelector('[type="range"]');
    if (answers.some((answer) => answer === held)) return;
    if (isSliding && !held?.matches('[data-step]')) return;
    const confirm = area.querySelector<HTMLElement>('[data-confirm]');
    offerFocus(field === null ? confirm : (answers[0] ?? buttons[0]));
  }, [field, seat, routes, move, isFresh]);

  function allStops(): HTMLElement[] {
    return [...(picker.current?.parentElement?.querySelectorAll<HTMLElement>(ARROW_STOPS) ?? [])];
  }

  function shift(by: number): void {
    const stops = allStops();
    const place = stops.findIndex((stop) => stop === document.activeElement);
    stops.at((place + by) % stops.length)?.focus();
  }

  function climb(by: number): void {
    stopBeyond(document.activeElement ?? document.body, allStops(), by)?.focus();
  }

  useKeys(routes.length > 0 ? { arrowleft: () => shift(-1), arrowright: () => shift(1) } : {});
  useKeys(isOnGrid ? { arrowup: () => climb(-1), arrowdown: () => climb(1) } : {});

  return picker;
}
