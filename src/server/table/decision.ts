import type { Positions } from '../../../machines/host/attempt.ts';
import type { RoomEvent } from '../../../machines/room/logic.ts';
import type { NewTable } from '../records.ts';
import type { Situation } from './situation.ts';

/** What a table makes of a request. Nothing has changed yet. */
export interface Decision<Answer = object> {
  readonly answer: Answer;
  /** To be appended before the answer is given, with the moves that it stands for. */
  readonly record?: RoomEvent;
  readonly positions?: Positions;
  /** The table that the record leads on to, which is stored first. */
  readonly opens?: NewTable;
}

/** It throws a refusal. It may be asked again, when another server has written first. */
export type Decide<Answer = object> = (
  situation: Situation,
) => Decision<Answer> | Promise<Decision<Answer>>;
