import { loadPart } from '../../../machines/core/game.ts';
import { isOver } from '../../../machines/core/moment.ts';
import { ok } from '../../../machines/core/result.ts';
import type { Save } from '../../../machines/core/save.ts';
import { openSave } from '../../catalog/open.ts';
import { saveOf, type Opened } from '../../catalog/opened.ts';
import { beginsWith, newId, saveIn, type Change } from './entry.ts';
import { changeFor } from './summarize.ts';
import type { StoredEntry } from './storedEntries.ts';

/** The prefix of a seed that was made up because the file had none. */
export const SPARE_SEED = 'imported ';

export type Placement =
  | { readonly type: 'added' | 'updated'; readonly change: Change }
  | { readonly type: 'known'; readonly id: string; readonly gameId?: string };

interface Known {
  readonly id: string;
  readonly storedText: string;
  readonly save: Save;
}

function addTo<Value>(groups: Map<string, Value[]>, key: string, value: Value): void {
  const group = groups.get(key) ?? [];
  groups.set(key, group);
  group.push(value);
}

/** A practice game is never merged with the game that it started from, and neither is a fault's save. */
function startKey({ game, setup, practice = false, fault, moves }: Save): string {
  return JSON.stringify([game, setup, practice, fault && [fault, moves.length]]);
}

function movesKey(save: Save): string {
  return `${startKey(save)} ${save.moves.join()}`;
}

/** Whether its seed was made up on import. Up to version 1.1, only PGN imports show that. */
function hadNoSeed({ seed, setup }: Save): boolean {
  return seed.startsWith(SPARE_SEED) || Object.hasOwn(Object(setup), 'imported');
}

async function joinedAnalysis(
  { match, analysis }: Opened,
  own: string | undefined,
): Promise<string | undefined> {
  if (own === undefined || analysis === undefined || own === analysis) return own ?? analysis;
  const files = await loadPart(match.game.files);
  return files?.mergeAnalyses?.(match.setup, own, analysis) ?? own;
}

/** The stored game with all that the file adds to it. Undefined if it cannot stand for the file's. */
async function join(
  { id, save, storedText }: Known,
  given: Opened,
): Promise<Placement | undefined> {
  const { version } = given.match;
  const details = {
    analysis: await joinedAnalysis(given, save.analysis),
    daily: save.daily ?? given.daily,
    played: save.played === true || given.played,
    seats: save.seats ?? given.seats,
  };
  const addsSomething =
    version > save.moves.length ||
    details.analysis !== save.analysis ||
    details.daily !== save.daily ||
    (details.played && !save.played);

  const further = version >= save.moves.length ? ok(given) : await openSave(save);
  if (!further.ok) return undefined;
  // Importing a bare position again after playing it out starts a new game.
  if (version === 0 && save.moves.length > 0 && isOver(further.value.match)) return undefined;
  if (!addsSomething) return { type: 'known', id, gameId: save.game };
  const change = changeFor(id, { ...further.value, ...details });
  return { type: 'updated', change: { ...change, replaces: storedText } };
}

/** Matches imported games against the stored ones, so that no game is stored twice. */
export class KnownGames {
  readonly #spareSeed: string;
  readonly #byMoves = new Map<string, Known[]>();
  /** Those that may be a game of the files at another point. */
  readonly #byStart = new Map<string, Known[]>();
  readonly #unread = new Map<string, string>();

  /** `incoming` are all the files' games, and `spareSeed` is the seed of those that have none. */
  constructor(stored: readonly StoredEntry[], incoming: readonly Save[], spareSeed: string) {
    this.#spareSeed = spareSeed;
    const inFiles = new Set(incoming.map((save) => `${save.seed} ${movesKey(save)}`));
    for (const { id, text, storedText } of stored) {
      const save = saveIn(text);
      this.#unread.set(storedText, id);
      if (!save) continue;
      const known = { id, storedText, save };
      addTo(this.#byMoves, movesKey(save), known);
      if (!inFiles.has(`${save.seed} ${movesKey(save)}`))
        addTo(this.#byStart, startKey(save), known);
    }
  }

  /** For a text that does not open. */
  placeUnread(text: string): Placement {
    const id = this.#unread.get(text);
    if (id !== undefined) return { type: 'known', id };
    const change = { id: newId(), text };
    this.#unread.set(text, change.id);
    return { type: 'added', change };
  }

  async place(given: Opened): Promise<Placement> {
    const save = saveOf(given);
    const known = this.#atSamePoint(save) ?? this.#takeAtOtherPoint(save);
    const placement = (known && (await join(known, given))) ?? {
      type: 'added',
      change: changeFor(newId(), given),
    };
    if (placement.type !== 'known') this.#remember(placement.change, save);
    else if (known) this.#remember({ id: known.id, text: known.storedText }, save, known.save);
    return placement;
  }

  /** For a deleted game, which may have come back another way. Undefined if it has not. */
  async placeDeleted(given: Opened): Promise<Placement | undefined> {
    const known = this.#atSamePoint(saveOf(given));
    return known && join(known, given);
  }

  #atSamePoint(save: Save): Known | undefined {
    const hasSeed = save.seed !== this.#spareSeed;
    return this.#byMoves
      .get(movesKey(save))
      ?.findLast((known) => !hasSeed || known.save.seed === save.seed);
  }

  /** A stored game stands for one game of the files at most. */
  #takeAtOtherPoint(save: Save): Known | undefined {
    const group = this.#byStart.get(startKey(save)) ?? [];
    const index = group.findIndex(({ save: stored }) => {
      if (stored.moves.length === save.moves.length) return false;
      const isSameDeal =
        save.seed === this.#spareSeed ? hadNoSeed(stored) : stored.seed === save.seed;
      return (
        isSameDeal && (beginsWith(stored.moves, save.moves) || beginsWith(save.moves, stored.moves))
      );
    });
    return index === -1 ? undefined : group.splice(index, 1)[0];
  }

  /** The files may hold the same game again. */
  #remember({ id, text }: Change, given: Save, save = saveIn(text)): void {
    if (save) addTo(this.#byMoves, movesKey(given), { id, storedText: text, save });
  }
}
