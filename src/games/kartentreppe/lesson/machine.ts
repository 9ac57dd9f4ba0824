import type { LessonEvent } from 'spieltisch/core';
import { assertEvent, setup } from 'xstate';

const types: { events?: LessonEvent; meta?: { readonly move: string } } = {};

interface Teaching<Target> {
  readonly meta: { readonly move: string };
  readonly on: {
    readonly play: {
      readonly guard: { type: 'isLike'; params: { like: string } };
      readonly target: Target;
    };
  };
}

/** The move that a step marks, and what it takes: any move that begins like this. */
function teaches<const Target>(move: string, target: Target, like = move): Teaching<Target> {
  return { meta: { move }, on: { play: { guard: { type: 'isLike', params: { like } }, target } } };
}

export const lessonMachine = setup({
  types,
  guards: {
    isLike: ({ event }, { like }: { like: string }) => {
      assertEvent(event, 'play');
      return event.move.startsWith(like);
    },
  },
}).createMachine({
  id: 'lesson',
  description:
    'A guided first game, in three scenes. Each step waits for the move that it teaches.',
  initial: 'opening',
  states: {
    opening: {
      description: 'A prepared deal against the greedy computer.',
      initial: 'suit',
      states: {
        suit: { description: 'Combine by suit.', ...teaches('combine JH 1', 'rank') },
        rank: { description: 'Combine by rank.', ...teaches('combine 9D 1', 'discard') },
        discard: { description: 'Nothing fits.', ...teaches('discard 4H', 'destroy', 'discard') },
        destroy: { description: 'Deny the king.', ...teaches('destroy 2', 'playOn') },
        playOn: { description: 'The turn goes on.', ...teaches('combine 5H 3', 'done', 'combine') },
        done: { description: 'All moves are known.', on: { next: '#lesson.clearing' } },
      },
    },
    clearing: {
      description: 'The usual ending.',
      initial: 'lastCard',
      states: {
        lastCard: { description: 'One card is left.', ...teaches('combine 9S 1', 'cleared') },
        cleared: { description: 'The game is won.', on: { next: '#lesson.stalling' } },
      },
    },
    stalling: {
      description: 'The rare ending.',
      initial: 'lastDraw',
      states: {
        lastDraw: {
          description: 'One card is left to draw.',
          ...teaches('discard 2D', 'stalled', 'discard'),
        },
        stalled: { description: 'The game is won.', on: { next: '#lesson.finished' } },
      },
    },
    finished: { description: 'On to a real game.', type: 'final' },
  },
});
