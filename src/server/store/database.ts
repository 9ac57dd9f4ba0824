export type Value = string | number | null;
export type Row = Readonly<Record<string, unknown>>;

export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null;
}

/** Runs one statement, whose parameters are `$1`, `$2` and so on. */
export type Query = (sql: string, values?: readonly Value[]) => Promise<Row[]>;

/** A write was sent off and got no answer, so it may be stored or not, now or later. */
export class UnknownOutcome extends Error {
  override readonly name = 'UnknownOutcome';
}

/** What SQLite and PostgreSQL each do in their own way. The SQL is the same for both. */
export interface Database {
  readonly read: Query;
  /**
   * Resolves with the number of rows changed, once they are on disk. If it rejects, nothing was
   * changed, unless with an `UnknownOutcome`.
   */
  write(sql: string, values: readonly Value[]): Promise<number>;
  /** Rejects if it is away or takes no writes. */
  check(): Promise<void>;
  /** Sends a text to every server on this database. It may be lost. */
  notify(text: string): void;
  onNotice(receive: (text: string) => void): void;
  close(): Promise<void>;
}
