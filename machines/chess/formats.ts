import type { FileFormat, Found } from '../core/files.ts';
import { fail, ok } from '../core/result.ts';
import { FORMAT } from '../core/save.ts';
import type { Chess } from './game.ts';
import { readPgn, tagOf, type PgnGame } from './pgn/read.ts';
import { OWN_TAGS, writePgn } from './pgn/write.ts';
import type { Setup } from './setup.ts';

/** PGN's own sign for a name that is not known. */
const UNKNOWN = '?';
/** Enough of a file to tell its format, after any introduction. */
const SNIFF_LENGTH = 100_000;
const FEN_START = /^[\w]{1,9}(?:\/\w{1,9}){5}/;
const PGN_SIGNS =
  /\[\s{0,9}\w{1,50}\s{0,9}"|(?:^|\s)\d{1,4}[.) ][\s.…]{0,9}[A-Za-z♔-♟0]{1,3}\d|^\s{0,99}[NS]?[a-h][1-8]/;

function found(setup: Setup, moves: readonly string[], seed: string): Found {
  return ok({ format: FORMAT, game: 'chess', seed, setup, moves });
}

function nameOf(game: PgnGame, side: 'White' | 'Black'): string {
  return tagOf(game, side) || UNKNOWN;
}

function fromPgn(game: PgnGame, seed: string): Found {
  if (game.problem) return fail(game.problem);
  const isOwn = (name: string): boolean =>
    OWN_TAGS.some((own) => own.toLowerCase() === name.toLowerCase());
  const setup: Setup = {
    players: [{ name: nameOf(game, 'White') }, { name: nameOf(game, 'Black') }],
    fen: tagOf(game, 'FEN') || undefined,
    imported: {
      plies: game.moves.length,
      result: game.result ?? '*',
      tags: [...game.tags].filter(([name]) => !isOwn(name)),
    },
  };
  const facts = [game.result, tagOf(game, 'Date'), tagOf(game, 'Event')];
  const caption = facts.filter((fact) => fact && !fact.startsWith(UNKNOWN)).join(' · ');
  return { ...found(setup, game.moves, seed), caption };
}

const fen: FileFormat<Chess> = {
  extension: 'fen',
  recognizes: (text) => FEN_START.test(text),
  *read(text, seed) {
    const players = [{ name: UNKNOWN }, { name: UNKNOWN }];
    for (const [line] of text.matchAll(/\S[^\r\n]*/g))
      yield found({ players, fen: line }, [], seed);
  },
  write: ({ snapshot }) => `${snapshot.context.ply.fen}\n`,
};

const pgn: FileFormat<Chess> = {
  extension: 'pgn',
  recognizes: (text) => PGN_SIGNS.test(text.slice(0, SNIFF_LENGTH)),
  *read(text, seed) {
    for (const game of readPgn(text)) yield fromPgn(game, seed);
  },
  write: writePgn,
};

export const formats: readonly FileFormat<Chess>[] = [fen, pgn];
