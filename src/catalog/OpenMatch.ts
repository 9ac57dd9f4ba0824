import type { Game } from '../../machines/core/game.ts';
import { play, toSave, type Match as State } from '../../machines/core/match.ts';
import { awaitedOf, isOver, seenBy } from '../../machines/core/moment.ts';
import { legalMoves, type Permissions } from '../../machines/core/moves.ts';
import type { Details, Save } from '../../machines/core/save.ts';
import { standingOf } from '../../machines/core/standing.ts';
import type { Seat, Standing } from '../../machines/core/types.ts';
import { explain, type Problem as Cause } from '../text/problems.ts';

/** Why a move was not taken: its kind, and an English sentence. */
export interface Problem {
  readonly type: string;
  readonly message: string;
}

export type Outcome = { readonly ok: true } | { readonly ok: false; readonly problem: Problem };

export function sentenceOf(cause: Cause, game?: Game): string {
  return explain(cause, 'en', game);
}

/** No clock runs here, so nobody can call a time-out. */
function permissionsOf(seat: Seat): Permissions {
  return { seats: Number.isInteger(seat) ? [seat] : [], mayTakeBack: true };
}

/** What a program holds as a `Match`. */
export class OpenMatch {
  #state: State;
  /** Null for a sample, which has no past to save. */
  readonly #details: Details | null;

  constructor(state: State, details: Details | null) {
    this.#state = state;
    this.#details = details;
  }

  get game(): string {
    return this.#state.game.id;
  }

  get over(): boolean {
    return isOver(this.#state);
  }

  get awaited(): Seat[] {
    return [...awaitedOf(this.#state)];
  }

  get standing(): Standing {
    return standingOf(this.#state);
  }

  legal(seat: Seat): string[] {
    return legalMoves(this.#state, permissionsOf(seat)).map(({ text }) => text);
  }

  observe(seat: Seat): object {
    return structuredClone(seenBy(this.#state, Number.isInteger(seat) ? seat : 'nobody'));
  }

  play(seat: Seat, move: unknown): Outcome {
    const played = play(this.#state, permissionsOf(seat), String(move));
    if (played.ok) {
      this.#state = played.value;
      return { ok: true };
    }
    const message = sentenceOf(played.problem, this.#state.game);
    return { ok: false, problem: { type: played.problem.type, message } };
  }

  clone(): OpenMatch {
    return new OpenMatch(this.#state, this.#details);
  }

  toSave(): Save {
    if (!this.#details) throw new Error('A sample has no save, since no deal led to it.');
    return JSON.parse(JSON.stringify({ ...toSave(this.#state), ...this.#details }));
  }
}
