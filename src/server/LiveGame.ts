import { createActor, type EventObject } from 'xstate';
import type { Ask } from '../../machines/core/advisor.ts';
import type { GameFault } from '../../machines/core/faults.ts';
import type { Game, Seat } from '../../machines/core/game.ts';
import { isTakenBack, latestVersionBy, movesOf, type Match } from '../../machines/core/match.ts';
import { isOver, toMove } from '../../machines/core/moment.ts';
import { isAllowed, legalMoves, type LegalMove } from '../../machines/core/moves.ts';
import { formatMove } from '../../machines/core/notation.ts';
import { moveFor, policyOf } from '../../machines/core/policy.ts';
import { readMove } from '../../machines/core/readMove.ts';
import { fail, ok, type Result } from '../../machines/core/result.ts';
import { partyOf } from '../../machines/host/access.ts';
import { attempt, endOf } from '../../machines/host/attempt.ts';
import { createHost, submit, type Host } from '../../machines/host/host.ts';
import type { Play, RequestProblem } from '../../machines/host/protocol.ts';
import type { AskedMove, Moved, Seating } from '../../machines/room/room.ts';
import type { Status } from '../online/protocol.ts';
import { COMPUTER_PACE, monotonicTime } from '../table/time.ts';
import { MAX_LAG_MS } from './limits.ts';
import { patienceMachine, slowSeats, type Patience } from './patience.ts';

type Outcome = Promise<Result<number, RequestProblem>>;

export interface Surroundings {
  readonly ask: Ask;
  /** Stores the moves that follow a version. Rejects if it cannot, or if others have come first. */
  store(this: void, moved: Moved, version: number): Promise<void>;
  onFault(this: void, error: unknown): void;
  onGameFault(this: void, fault: GameFault): void;
}

/** A takeback needs consent too, but is a question of its own. */
function isAskedAsMove(game: Game, type: string): boolean {
  const { needsConsent, madeFor } = policyOf(game, type);
  return needsConsent === true && madeFor !== 'takeback';
}

/** A table's game on its host, and the moves that the server makes on a player's behalf. */
export class LiveGame {
  readonly host: Host;
  readonly #seating: Seating;
  readonly #patience: Patience | undefined;
  readonly #onFault: Surroundings['onFault'];
  /** The latest fault that a move has met, and at which version. */
  #fault: { readonly outline: string; readonly version: number } | undefined;
  #present: readonly Seat[] = [];
  /** The question that the move under way answers. It may be withdrawn before the move is stored. */
  #question: number | undefined;

  constructor(match: Match, seating: Seating, { ask, store, onFault, onGameFault }: Surroundings) {
    const storeMoves = async (after: Match): Promise<void> => {
      const { version } = this.match;
      // The times alone need no record: they follow from the latest move's.
      if (after.version === version) return;
      const moves = movesOf(after, version);
      const isAgreed = isTakenBack(after) || isAskedAsMove(after.game, after.latest?.type ?? '');
      const question = isAgreed ? this.#question : undefined;
      await store(
        { type: 'moved', moves, clocks: after.clocks, isOver: isOver(after), question },
        version,
      );
    };
    this.host = createHost({
      match,
      ask,
      store: storeMoves,
      time: monotonicTime,
      pace: COMPUTER_PACE,
      clock: 'running',
      graceMs: MAX_LAG_MS,
      retriesByItself: true,
      onFault: (fault) => {
        // A computer meets it again every second.
        if (this.fault === fault.outline) return;
        this.#fault = { outline: fault.outline, version: this.match.version };
        onGameFault(fault);
      },
    });
    this.#onFault = onFault;
    this.#seating = seating;
    const sitOut = moveFor(match.game, 'slowPlayer');
    this.#patience = sitOut && createActor(patienceMachine).start();
    this.#patience?.on('timeIsUp', ({ seats }) => void this.#makeFor(seats, sitOut).catch(onFault));
    this.host.subscribe({ next: () => this.#watchSlowSeats(), error: onFault });
    this.host.start();
    // Time may have run out while no server had the table open.
    if (match.clocks) this.host.send({ type: 'flagFalls' });
  }

  get match(): Match {
    return this.host.getSnapshot().context.match;
  }

  /** It holds until a move gets through. */
  get fault(): string | undefined {
    return this.#fault?.version === this.match.version ? this.#fault.outline : undefined;
  }

  play(seats: readonly Seat[], play: Play): Outcome {
    return submit(this.host, { seats, isTrusted: false, isScreen: false }, play);
  }

  mayGiveUp(seats: readonly Seat[]): boolean {
    const { match } = this;
    const move = moveFor(match.game, 'givingUp');
    return !isOver(match) && seats.some((seat) => isAllowed(match, { ...move, seat }));
  }

  giveUp(seats: readonly Seat[]): Outcome {
    return this.#makeFor(seats, moveFor(this.match.game, 'givingUp'));
  }

  /** Whether a takeback would return to a turn of these seats. */
  mayTakeBack(seats: readonly Seat[]): boolean {
    const { match } = this;
    const text = this.#textOf(moveFor(match.game, 'takeback'), seats[0]);
    if (text === undefined) return false;
    const course = attempt(match, { seats, mayTakeBack: true }, text, {
      links: [],
      keepsTime: false,
    });
    return course.ok && seats.some((seat) => seat === toMove(endOf(course.value)));
  }

  /** The moves that these seats could make if the others agreed. */
  askable(seats: readonly Seat[]): LegalMove[] {
    const { match } = this;
    const isAsked = (type: string): boolean => isAskedAsMove(match.game, type);
    if (!Object.keys(match.game.moves ?? {}).some(isAsked)) return [];
    const party = partyOf(match, { seats, isTrusted: false, isScreen: false });
    if (party.mayTakeBack) return [];
    return legalMoves(match, { ...party, mayTakeBack: true }).filter(({ type }) => isAsked(type));
  }

  readAsked(seats: readonly Seat[], text: string): Result<AskedMove, RequestProblem> {
    const { match } = this;
    const party = partyOf(match, { seats, isTrusted: false, isScreen: false });
    const read = readMove(match, { ...party, mayTakeBack: true }, text);
    if (!read.ok) return read;
    const { type, seat } = read.value;
    if (!isAskedAsMove(match.game, type)) return fail({ type: 'needsNoConsent' });
    const shown = policyOf(match.game, type).public ? formatMove(match, read.value, seat) : type;
    return ok({ text: formatMove(match, read.value), shown });
  }

  /** For the seats that asked, once all others have agreed. Without a move, it is their takeback. */
  async makeAgreed(seats: readonly Seat[], asked?: AskedMove, question?: number): Outcome {
    const { game, version } = this.match;
    const move = asked?.text ?? this.#textOf(moveFor(game, 'takeback'), seats[0]);
    if (move === undefined) return fail({ type: 'needsConsent' });
    this.#question = question;
    const access = { seats, isTrusted: true, isScreen: false };
    return submit(this.host, access, { move, version }).finally(() => (this.#question = undefined));
  }

  /** The table waits for a slow player only as long as another is there to be kept waiting. */
  notePresent(present: readonly Seat[]): void {
    this.#present = present;
    this.#watchSlowSeats();
  }

  /** Who will sit out, and when. */
  get deadline(): Status['deadline'] {
    const patience = this.#patience?.getSnapshot();
    if (!patience?.matches('counting')) return undefined;
    const { seats, dueAt } = patience.context;
    return { seats, leftMs: Math.max(0, Math.round(dueAt - performance.now())) };
  }

  stop(): void {
    this.host.stop();
    this.#patience?.stop();
  }

  #watchSlowSeats(): void {
    if (!this.#patience) return;
    try {
      const seats = slowSeats(this.match, this.#seating, this.#present);
      const ownVersion = seats.length > 0 ? latestVersionBy(this.match, seats) : 0;
      this.#patience.send({ type: 'waitsFor', seats, ownVersion });
    } catch (error) {
      this.#onFault(error);
    }
  }

  #textOf(move: EventObject | undefined, seat: Seat | undefined): string | undefined {
    return move && seat !== undefined ? formatMove(this.match, { ...move, seat }, seat) : undefined;
  }

  /** Makes a move for each seat that can, whatever others do meanwhile. It is enough that one does. */
  async #makeFor(seats: readonly Seat[], move: EventObject | undefined): Outcome {
    let outcome: Awaited<Outcome> = fail({ type: 'notYourTurn' });
    for (const seat of seats) {
      const access = { seats: [seat], isTrusted: true, isScreen: false };
      const made = await submit(this.host, access, { move: this.#textOf(move, seat) ?? '' });
      if (!made.ok && made.problem.type === 'notStored') return made;
      if (!outcome.ok) outcome = made;
    }
    return outcome;
  }
}
