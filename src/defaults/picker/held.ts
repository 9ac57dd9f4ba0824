import type { Plain } from '../observation/shape.ts';
import { suggests } from '../observation/keys.ts';
import type { Question } from './offer.ts';
import { distinct, includes, nextSteps, TYPE, type Step } from './steps.ts';
import type { MoveChoice } from './useChoice.ts';

// Cards are chosen where they are held, and not a second time on buttons.

export interface HeldCard {
  readonly face: Plain;
  /** What a tap on it chooses. */
  readonly step: Step | undefined;
}

function shows(face: Plain, { field, value }: Step): boolean {
  if (face.kind === 'card') return face.card === value;
  if (face.kind === 'text') return face.text === value && field !== TYPE;
  return face.kind === 'number' && face.number === value && suggests(field, 'cards');
}

export function isInHand({ steps }: Question, hand: readonly Plain[]): boolean {
  return steps.every((step) => hand.some((face) => shows(face, step)));
}

/** Each card of the hand with the step that it stands for: one that is taken, next, or a new start. */
export function heldCards(hand: readonly Plain[], choice: MoveChoice): HeldCard[] {
  const asked = choice.questions.flatMap(({ steps }) => steps);
  let open = distinct([...choice.steps, ...asked, ...nextSteps(choice.routes)]);
  return hand.map((face) => {
    const step = open.find((each) => shows(face, each));
    // Of two equal cards, only one is the chosen one.
    const isUsedUp = step && includes(choice.steps, step);
    if (isUsedUp) open = open.filter((each) => each !== step);
    return { face, step };
  });
}
