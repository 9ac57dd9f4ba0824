import type { AnyMachineSnapshot } from 'xstate';
import { bare, hostPermissions } from '../../../machines/check/path.ts';
import { chartTakes, type Position } from '../../../machines/check/Position.ts';
import { DECK } from '../../../machines/core/cards.ts';
import { blame, demand } from '../../../machines/core/faults.ts';
import { entriesFor } from '../../../machines/core/log.ts';
import type { Match } from '../../../machines/core/match.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { isSecret } from '../../../machines/core/moves.ts';
import { fieldsOf, wordsIn } from '../../../machines/core/notation.ts';
import { seedRandom } from '../../../machines/core/random.ts';
import { readMove } from '../../../machines/core/readMove.ts';
import type { Step } from '../../../machines/core/run.ts';
import type { Seat, Viewer } from '../../../machines/core/types.ts';
import { firstOf, nameViewer, when, type Inspection } from '../inspection.ts';
import { notJsonIn, spotOf } from '../json.ts';

// What each viewer is sent. A screen is shown every step of a move, so every step counts.

/** What to do about a secret in each part of what is sent. */
const ADVICE = {
  observation: 'Look at observe.',
  log: 'Leave it out, or log it only “to” the seats that may know.',
  state: 'The names of states are public.',
  move: 'This type of move is declared public.',
  refusal: 'Look at refusal.',
};

/** What a viewer is sent about one snapshot. */
interface Sent {
  readonly snapshot: AnyMachineSnapshot;
  readonly parts: { readonly [Part in keyof typeof ADVICE]?: unknown };
}

/** From this length on, a text does not turn up inside another by chance. */
const UNMISTAKABLE = 8;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** `7S` is in `drew 7S`, but `AS` is not in `PASS`. */
function mentions(text: string, secret: string): boolean {
  for (let at = text.indexOf(secret); at !== -1; at = text.indexOf(secret, at + 1)) {
    const neighbours = text.charAt(at - 1) + text.charAt(at + secret.length);
    if (secret.length >= UNMISTAKABLE || !LETTER_OR_DIGIT.test(neighbours)) return true;
  }
  return false;
}

function hiddenFrom(viewer: Viewer, { game }: Match, snapshot: AnyMachineSnapshot): string[] {
  const texts = blame(game, 'hidden', () => game.hidden?.(snapshot, viewer) ?? []);
  demand(Array.isArray(texts), game, 'hidden', 'return a list of texts', texts);
  return texts.map(String).filter((text) => text !== '');
}

/** Whoever has the seed or a generator's state can work out every shuffle to come. */
function keysToTheDeal({ seed, snapshot: { context } }: Match): string[] {
  const first = seedRandom(seed);
  const isState = (value: unknown): boolean =>
    Array.isArray(value) &&
    value.length === first.length &&
    value.every((word) => Number.isInteger(word) && String(word).length >= UNMISTAKABLE);
  return [seed, ...[first, ...Object.values(context ?? {}).filter(isState)].map(String)];
}

/** The steps that show something of their own, and the last. */
function shownSteps({ steps, match }: Position): Step[] {
  const isNews = ({ snapshot, logged }: Step, index: number): boolean =>
    logged.length > 0 || snapshot.context !== steps[index + 1]?.snapshot.context;
  const last = { snapshot: match.snapshot, logged: steps.at(-1)?.logged ?? [] };
  return [...steps.slice(0, -1).filter(isNews), last];
}

function sentInStep(viewer: Viewer, match: Match, { snapshot, logged }: Step): Sent {
  const readers = typeof viewer === 'number' ? [viewer] : [];
  const log = entriesFor(viewer === 'omniscient' ? viewer : readers, logged);
  const observation = seenBy({ game: match.game, snapshot }, viewer);
  return { snapshot, parts: { observation, log, state: snapshot.value } };
}

function publicMove(viewer: Viewer, { match, event, steps: [first] }: Position): Sent[] {
  const move = match.cause.event;
  if (!event || !first || event.seat === viewer || isSecret(match.game, move)) return [];
  return [{ snapshot: first.snapshot, parts: { move } }];
}

/** To the first move that the viewer may not make, less the words of that move. */
function refusalFor(viewer: Viewer, position: Position): Sent[] {
  const { match, candidates } = position;
  if (!match.game.refusal) return [];
  const move = candidates.find((each) => each.seat === viewer && !chartTakes(match, each));
  const read =
    move && readMove(match, hostPermissions(match, move.seat), position.written(move).text);
  if (!read || read.ok) return [];
  const own = wordsIn(move);
  const refusal = wordsIn(read.problem).filter((word) => !own.includes(word));
  return [{ snapshot: match.snapshot, parts: { refusal: refusal.join(' ') } }];
}

function faultIn(
  position: Position,
  viewer: Viewer,
  keys: string[],
  sent: Sent,
): string | undefined {
  const { snapshot, parts } = sent;
  const whom = (): string => `what ${nameViewer(viewer)} is sent ${when(position)}`;
  const strange = notJsonIn(parts);
  if (strange)
    return `In ${whom()}, ${strange.path.slice(1)} is ${strange.kind}, which is not JSON.`;
  if (viewer === 'omniscient' || snapshot.status === 'done') return undefined;

  const text = JSON.stringify(Object.values(parts));
  const isIn = (secret: string): boolean => mentions(text, secret);
  const key = keys.find(isIn);
  const secret = key ?? hiddenFrom(viewer, position.match, snapshot).find(isIn);
  if (secret === undefined) return undefined;
  const what = key ? 'The seed, or the state of a generator,' : `The hidden text “${secret}”`;
  const values: Readonly<Record<string, unknown>> = parts;
  return firstOf(Object.entries(ADVICE), ([part, advice]) => {
    const spot = spotOf(values[part], (each) => mentions(each, secret));
    return spot && `${what} is in ${whom()}, at ${part}${spot.path}. ${advice}`;
  });
}

export const keepsSecrets: Inspection = {
  inspect(position) {
    const { match, seats } = position;
    const keys = keysToTheDeal(match);
    const steps = shownSteps(position);
    const viewers: Viewer[] = [...seats, 'nobody', 'omniscient'];
    return firstOf(viewers, (viewer) => {
      const sent = [
        ...steps.map((step) => sentInStep(viewer, match, step)),
        ...publicMove(viewer, position),
        ...refusalFor(viewer, position),
      ];
      return firstOf(sent, (each) => faultIn(position, viewer, keys, each));
    });
  },
};

/** The values that a seat's legal moves have, by their type and field. */
function offersTo(seat: Seat, { legal }: Position): Map<string, Set<string>> {
  const offers = new Map<string, Set<string>>();
  for (const move of legal.filter((each) => each.seat === seat)) {
    for (const [name, value] of fieldsOf(bare(move))) {
      const words = offers.get(`${move.type} ${name}`) ?? new Set();
      offers.set(`${move.type} ${name}`, words);
      for (const word of wordsIn(value)) words.add(word);
    }
  }
  return offers;
}

/** A list of all guesses holds the right one and tells nothing: it has every card, or as many decoys as secrets. */
function isListOfGuesses(field: string, seat: Seat, position: Position): boolean {
  const { match } = position;
  const words = [...(offersTo(seat, position).get(field) ?? [])];
  const hidden = hiddenFrom(seat, match, match.snapshot);
  const seen = JSON.stringify(seenBy(match, seat));
  const secrets = words.filter((word) => hidden.includes(word));
  const decoys = words.filter((word) => !hidden.includes(word) && !mentions(seen, word));
  const hasEveryCard = DECK.every((card) => words.includes(card) || mentions(seen, card));
  return hasEveryCard || decoys.length >= Math.max(1, secrets.length);
}

function secretOffered(position: Position, seat: Seat): string | undefined {
  const hidden = hiddenFrom(seat, position.match, position.match.snapshot);
  return firstOf(offersTo(seat, position), ([field, words]) => {
    const secret = hidden.find((text) => words.has(text));
    // By now the wrong guesses may all have been made.
    const isGuess = (): boolean => position.line.some((each) => isListOfGuesses(field, seat, each));
    return secret === undefined || isGuess() ? undefined : secret;
  });
}

export const movesKeepSecrets: Inspection = {
  inspect(position) {
    if (!position.match.game.hidden) return undefined;
    return firstOf(position.seats, (seat) => {
      const secret = secretOffered(position, seat);
      if (secret === undefined) return undefined;
      return `The hidden text “${secret}” is in the legal moves that seat ${seat} is sent ${when(position)}. Let such a move name a place, and not what lies there.`;
    });
  },
};
