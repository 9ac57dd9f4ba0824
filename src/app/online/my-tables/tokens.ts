import { newToken } from '../../../online/ids.ts';
import {
  changeTable,
  forgetTable,
  keepTable,
  keptTables,
  rereadTables,
  storedTable,
} from './keptTables.ts';

// A device has one token for a table, and gives it up only for another that has been seen to work.

/** The token to attend with. It may have lost its seat, or never have got one. */
export function tokenToTry(table: string): string | undefined {
  const kept = keptTables.get().get(table);
  return kept?.phase === 'invited' ? undefined : kept?.token;
}

/** A token that holds a seat or is asking for one. */
export function heldToken(table: string): string | undefined {
  return keptTables.get().get(table)?.missing ? undefined : tokenToTry(table);
}

/** A token that the server has been seen to accept. */
export function workingToken(table: string): string | undefined {
  return keptTables.get().get(table)?.game === undefined ? undefined : heldToken(table);
}

/**
 * Made as an invitation opens, so that all tabs agree on it long before anybody presses Join. The
 * server gives one token one seat, and so no lock is needed, which plain http would not have.
 */
export function prepareToken(table: string): string {
  rereadTables();
  return (keptTables.get().get(table) ?? keepTable(table, newToken(), { phase: 'invited' })).token;
}

/** Kept as a seat before the request, whose answer may be lost. */
export function tokenToJoinWith(table: string, at?: string): string {
  const token = prepareToken(table);
  if (workingToken(table) === undefined) keepTable(table, token, { at });
  return token;
}

/** Version 1.1 kept each rematch under its own id. Such an entry moves to its evening's code. */
export function moveToCode(table: string, code: string, at: string): void {
  const kept = keptTables.get().get(table);
  if (!kept) return;
  const known = keptTables.get().get(code) ?? keepTable(code, kept.token, { at });
  if (known.token !== kept.token) return changeTable(table, { isPutAway: true });
  changeTable(code, { saved: [...known.saved, ...kept.saved] });
  forgetTable(table);
}

export function noteMissing(table: string): void {
  const now = Date.now();
  const since = keptTables.get().get(table)?.missing?.since ?? now;
  changeTable(table, { missing: { since, askedAt: now } });
}

/** Whether closing this tab would lose the seat. */
export function isOnlyInThisTab(table: string): boolean {
  const token = workingToken(table);
  const stored = storedTable(table);
  return token !== undefined && (stored?.token !== token || stored.phase === 'invited');
}
