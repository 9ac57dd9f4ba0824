import type { Save } from '../../../machines/core/save.ts';
import type { ConnectionInput } from '../logic.ts';
import type { Connection } from '../machine.ts';
import type { Status } from '../protocol.ts';

/** What a visit asks of a browser or a terminal. Messages to the person are actions that each provides. */
export interface Device {
  /** Whether somebody who finds every seat taken waits for the next game. */
  readonly waitsForSeat?: boolean;
  settings(at: string, token?: string): Omit<ConnectionInput, 'table' | 'token'>;
  /** Is handed each connection before it starts. Returns the way to stop. */
  watch(connection: Connection): (() => void) | void;
  /** Wraps an answer that a person waits for. */
  sayIfSlow?<Answer>(answer: Promise<Answer>): Promise<Answer>;
  /** A kept token that has not been set aside. */
  findToken(table: string, isFull: boolean): Promise<string | undefined>;
  /** It is kept before the request, whose answer may be lost. */
  tokenToJoinWith(table: string, name: string, at?: string): Promise<string>;
  keepSeat(table: string, token?: string, at?: string): Promise<void>;
  /** The evening has another code than the one that was opened. A private link's token is not stored yet. */
  changeCode(status: Status, token: string | undefined, isOfLink: boolean): Promise<void>;
  keepGame?(status: Status, save: Save): Promise<void>;
}
