import { descriptions as connection } from './connection.ts';
import { descriptions as duties } from './duties.ts';
import { descriptions as host } from './host.ts';
import { descriptions as room } from './room.ts';
import { descriptions as table } from './table.ts';
import { descriptions as visit } from './visit.ts';

/** The states' descriptions of the charts that run beside a game's, by the charts' ids. */
export const GERMAN: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  connection,
  duties,
  host,
  room,
  table,
  visit,
};
