import type { Match } from '../../../machines/core/match.ts';
import { assertPlayable } from '../../../machines/core/playable.ts';
import { present } from '../../../machines/core/result.ts';
import { endOf, type Course } from '../../../machines/host/attempt.ts';
import { showAnew, showCourse, showFirst, type Showing } from '../../../machines/host/audience.ts';
import type { Audience } from '../../../machines/host/frames.ts';
import type { Sight } from '../../../machines/host/protocol.ts';
import { updateOf } from '../../../machines/host/update.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import type { Status } from '../../online/protocol.ts';
import { LOG_MOVES } from '../limits.ts';
import type { TableState } from './state.ts';
import { statusOf, type Surroundings } from './status.ts';

/** The way back to a client. */
export interface Line {
  /** Answers `attend`. */
  answer(status: Status): void;
  update(status: Status): void;
  /** It then attends anew, and gets the table as it is stored, or is told why not. */
  hangUp(): void;
}

/** One connection at one table, and what it has been shown of the game. */
export class Attendee {
  /** Null for a spectator. */
  readonly key: string | null;
  readonly isScreen: boolean;
  /** Until it is welcomed it is told nothing. Once it is dropped it has no say either. */
  isAttending = false;
  audience: Audience | undefined;
  readonly #line: Line;
  #sight: Sight | undefined;

  constructor(key: string | null, isScreen: boolean, line: Line) {
    this.key = key;
    this.isScreen = isScreen;
    this.#line = line;
  }

  /** Like the next two, it throws if the game cannot be shown to this connection. */
  welcome(table: Surroundings): void {
    this.#line.answer(this.#statusAfter(table, this.#newsOf(table.state, [])));
    this.isAttending = true;
  }

  /** `course` has the moves since it was last told. */
  tell(table: Surroundings, course: Course = []): void {
    if (this.isAttending)
      this.#line.update(this.#statusAfter(table, this.#newsOf(table.state, course)));
  }

  cover(table: Surroundings, isCovered: boolean): void {
    const { audience } = this;
    if (!audience?.holder) return;
    const holder = { ...audience.holder, isCovered };
    const news = showAnew(present(table.state.match, 'a match'), { ...audience, holder });
    this.#line.update(this.#statusAfter(table, news));
  }

  drop(): void {
    this.isAttending = false;
    this.#line.hangUp();
  }

  #newsOf({ match, room }: TableState, course: Course): Showing | undefined {
    const { audience, key, isScreen } = this;
    if (audience && course.length === 0) return undefined;
    if (audience) return showCourse(course, audience, endOf(course).version - course.length);
    const access = { seats: seatsOf(room.context, key), isScreen, isTrusted: false };
    return match && showFirst([match], { ...access, seesHidden: false, logMoves: LOG_MOVES });
  }

  #statusAfter(table: Surroundings, news: Showing | undefined): Status {
    if (news) this.#take(present(table.state.match, 'a match'), news);
    return statusOf(table, this, this.#sight, news !== undefined);
  }

  #take(match: Match, { audience, frames }: Showing): void {
    assertPlayable(match);
    this.audience = audience;
    this.#sight = {
      update: updateOf(match, audience, frames),
      frame: present(frames.at(-1), 'a frame'),
    };
  }
}
