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
  /** The first status is the answer to `attend`. */
  tell(status: Status): void;
  /** It then attends anew, and gets the table as it is stored, or is told why not. */
  hangUp(): void;
}

/** One connection at one table, and what it has been shown of the game. */
export class Attendee {
  /** Null for a spectator. */
  readonly key: string | null;
  readonly isScreen: boolean;
  /** What it has seen may be untrue, so it has no say any more. */
  isDropped = false;
  audience: Audience | undefined;
  readonly #line: Line;
  #sight: Sight | undefined;

  constructor(key: string | null, isScreen: boolean, line: Line) {
    this.key = key;
    this.isScreen = isScreen;
    this.#line = line;
  }

  /** Throws if the game cannot be shown to it. `course` has the moves since it was last told. */
  tell(table: Surroundings, course: Course = []): void {
    this.#send(table, this.#newsOf(table.state, course));
  }

  cover(table: Surroundings, isCovered: boolean): void {
    const { audience } = this;
    if (!audience?.holder) return;
    const holder = { ...audience.holder, isCovered };
    this.#send(table, showAnew(present(table.state.match, 'a match'), { ...audience, holder }));
  }

  drop(): void {
    this.isDropped = true;
    this.#line.hangUp();
  }

  #newsOf({ match, room }: TableState, course: Course): Showing | undefined {
    const { audience, key, isScreen } = this;
    if (audience && course.length === 0) return undefined;
    if (audience) return showCourse(course, audience, endOf(course).version - course.length);
    const access = { seats: seatsOf(room.context, key), isScreen, isTrusted: false };
    return match && showFirst([match], { ...access, seesHidden: false, logMoves: LOG_MOVES });
  }

  #send(table: Surroundings, news: Showing | undefined): void {
    if (news) this.#take(present(table.state.match, 'a match'), news);
    this.#line.tell(statusOf(table, this, this.#sight, news !== undefined));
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
