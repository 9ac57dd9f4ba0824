import type { Game } from '../../../../machines/core/game.ts';
import type { Language } from '../../../../machines/core/language.ts';
import type { Save } from '../../../../machines/core/save.ts';
import type { ConnectionSnapshot } from '../../../online/machine.ts';
import type { Status } from '../../../online/protocol.ts';
import type { RemoteHost } from '../../../online/RemoteHost.ts';
import type { Visit } from '../../../online/visit/machine.ts';
import type { GamePage } from '../../../table/page.ts';
import { shortNamesOf } from '../../../text/names.ts';
import type { Scores } from '../../evening/ScoreSheet.tsx';

/** What every view of a table on the server is given. */
export interface VisitProps {
  readonly send: Visit['send'];
  readonly host: RemoteHost;
  readonly connection: ConnectionSnapshot;
  /** The finished game, once it has been fetched. */
  readonly save?: Save;
  readonly game: Game;
  readonly page: GamePage;
  readonly status: Status;
  /** The game's name. */
  readonly title: string;
  readonly isInMiddle: boolean;
}

/** A seat that nobody has taken has an empty name. */
export function namesAt({ players }: Pick<Status, 'players'>, language: Language): string[] {
  const names = shortNamesOf(
    players.map((name) => ({ name: name ?? '' })),
    language,
  );
  return names.map((name, seat) => (players[seat] === null ? '' : name));
}

/** Everybody of the evening, by their number. */
export function peopleAt({ people }: Status, language: Language): string[] {
  return shortNamesOf(people, language);
}

export function scoresAt(status: Status, language: Language): Scores {
  return { names: peopleAt(status, language), sheet: status.sheet ?? [] };
}
