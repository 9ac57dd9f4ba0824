import type { Readers } from '../../../machines/core/log.ts';
import type { Match } from '../../../machines/core/match.ts';
import { seenBy } from '../../../machines/core/moment.ts';
import { assertPlayable } from '../../../machines/core/playable.ts';
import { required } from '../../../machines/core/result.ts';
import type { Viewer } from '../../../machines/core/types.ts';
import { viewerOf } from '../../../machines/host/access.ts';
import { endOf, type Positions } from '../../../machines/host/attempt.ts';
import {
  showAnew,
  showPositions,
  showFirst,
  type Showing,
} from '../../../machines/host/audience.ts';
import { readersOf, type Audience } from '../../../machines/host/frames.ts';
import { updateOf } from '../../../machines/host/update.ts';
import { seatsOf } from '../../../machines/room/room.ts';
import type { Status } from '../../online/protocol.ts';
import { LOG_MOVES } from '../limits.ts';
import type { Situation } from './situation.ts';
import type { TableState } from './state.ts';
import { statusOf } from './status.ts';

/** Sends to a client. */
export interface Outbox {
  /** Answers `attend`. */
  answer(status: Status): void;
  update(status: Status): void;
  /** It then attends anew, and gets the table as it is stored, or is told why not. */
  hangUp(): void;
}

/** One connection at one table, and whose view of the game it has. */
export class Attendee {
  /** Null for a spectator. */
  readonly key: string | null;
  readonly isScreen: boolean;
  /** It gets updates only between being welcomed and being dropped. Once dropped, it cannot act. */
  isAttending = false;
  /** One who only glances at the table is not present. One who is away does not look at it. */
  attention: 'looking' | 'away' | 'glance' = 'looking';
  readonly #outbox: Outbox;
  #audience: Audience | undefined;
  #viewer: Viewer = 'nobody';

  constructor(key: string | null, isScreen: boolean, outbox: Outbox) {
    this.key = key;
    this.isScreen = isScreen;
    this.#outbox = outbox;
  }

  /** Throws if the game cannot be shown to this connection. */
  welcome(table: Situation): void {
    this.#outbox.answer(this.#show(table, this.#showingOf(table.state, [])));
    this.isAttending = true;
  }

  /** `positions` has the moves since it was last told. `alike` have the same view, and get the same status. */
  tell(table: Situation, positions: Positions, alike: readonly Attendee[]): void {
    const status = this.#show(table, this.#showingOf(table.state, positions));
    for (const attendee of [this, ...alike]) {
      attendee.#audience = this.#audience;
      attendee.#outbox.update(status);
    }
  }

  cover(table: Situation, isCovered: boolean): void {
    const audience = this.#audience;
    if (!audience?.holder) return;
    const holder = { ...audience.holder, isCovered };
    const showing = showAnew(required(table.state.match, 'a match'), { ...audience, holder });
    this.#outbox.update(this.#show(table, showing));
  }

  /** Whose log it may read. */
  readersIn(match: Match): Readers {
    const audience = required(this.#audience, 'an audience');
    return readersOf(match, audience, audience.holder?.isCovered ? 'nobody' : this.#viewer);
  }

  drop(): void {
    this.isAttending = false;
    this.#outbox.hangUp();
  }

  /** A program gets no frames. */
  #showingOf({ match, room }: TableState, positions: Positions): Showing | undefined {
    const { key, isScreen } = this;
    const known = this.#audience;
    if (!match || (known && positions.length === 0)) return undefined;
    if (known && isScreen)
      return showPositions(positions, known, endOf(positions).version - positions.length);
    const audience = known ?? {
      seats: seatsOf(room.context, key),
      isScreen,
      isTrusted: false,
      seesHidden: false,
      logMoves: LOG_MOVES,
    };
    return isScreen ? showFirst([match], audience) : { audience, frames: [] };
  }

  #show(table: Situation, showing: Showing | undefined): Status {
    const { match } = table.state;
    const audience = showing?.audience ?? this.#audience;
    if (!match || !audience) return statusOf(table, this);
    assertPlayable(match);
    const { frames = [] } = showing ?? {};
    const last = frames.at(-1);
    this.#audience = audience;
    if (showing) this.#viewer = last?.viewer ?? viewerOf(match, audience, null);
    const viewer = this.#viewer;
    const seen = last?.seen ?? seenBy(match, viewer);
    return statusOf(table, this, { update: updateOf(match, audience, frames), viewer, seen });
  }
}

/** All spectators see the same. A game that cannot show itself to a connection ends that one, and no other. */
export function tellAll(
  attendees: readonly Attendee[],
  table: Situation,
  positions: Positions = [],
): void {
  const groups = new Map<unknown, Attendee[]>();
  for (const attendee of attendees.filter(({ isAttending }) => isAttending)) {
    const view = attendee.key === null ? attendee.isScreen : attendee;
    if (!groups.get(view)?.push(attendee)) groups.set(view, [attendee]);
  }
  const failed: Attendee[] = [];
  for (const group of groups.values()) {
    try {
      group[0]?.tell(table, positions, group.slice(1));
    } catch {
      failed.push(...group);
    }
  }
  // Dropped last, since each departure sends the others a new status.
  for (const attendee of failed) attendee.isAttending = false;
  for (const attendee of failed) attendee.drop();
}
