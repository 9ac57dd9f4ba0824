import {
  excerpt,
  fail,
  FORMAT,
  ok,
  type FileFormat,
  type Found,
  type GameFiles,
} from 'spieltisch/core';
import { START_FEN } from './fen.ts';
import { pgnProblem } from './messages/pgn.ts';
import { mergeAnalyses } from './pgn/analysis.ts';
import { countGameStarts } from './pgn/count.ts';
import { findLetters } from './pgn/letters.ts';
import { readPgn, tagOf, type PgnGame } from './pgn/read.ts';
import { OWN_TAGS, writePgn } from './pgn/write.ts';
import type { Setup } from './setup.ts';
import type { Chess } from './types.ts';
import { bareFen } from './validate.ts';

/** PGN's own sign for a name that is not known. */
const UNKNOWN = '?';
/** Enough of a file to tell its format, after any introduction. */
const SNIFF_LENGTH = 100_000;
const FEN_LINE_LENGTH = 500;
const STANDARD = /^(?:standard|chess|normal|classical|from ?position|\?|-)?$/i;
const FEN_START = /^[\w]{1,9}(?:\/\w{1,9}){5}/;
const PGN_SIGNS =
  /\[\s{0,9}\w{1,50}\s{0,9}["“„]|\[FEN |(?:^|\s)\d{1,4}[.) ][\s.…)]{0,9}(?:[♔-♟] )?[A-Za-z♔-♟0]{1,3}\d|^\s{0,99}[NS]?[a-h][1-8]/;

function found(setup: Setup, moves: readonly string[], seed: string): Found {
  return ok({ format: FORMAT, game: 'chess', seed, setup, moves });
}

function nameOf(game: PgnGame, side: 'White' | 'Black'): string {
  return tagOf(game, side) || UNKNOWN;
}

function fromPgn(game: PgnGame, seed: string): Found {
  const variant = tagOf(game, 'Variant') ?? '';
  if (!STANDARD.test(variant)) return fail(pgnProblem((words) => words.variant(excerpt(variant))));
  if (game.problem) return fail(game.problem);
  const letters = findLetters(game.moves, tagOf(game, 'FEN') || START_FEN);
  if (!letters.ok) return fail(pgnProblem((words) => words[letters.problem]()));
  const outsideComments = (text: string): string =>
    text.replaceAll(/\{[^}]*\}?|[^{]+/g, (part) =>
      part.startsWith('{') ? part : letters.value(part),
    );
  const notes = [...game.notes].map(
    ([plies, parts]) => [plies, outsideComments(parts.join(' '))] as const,
  );
  const isOwn = (name: string): boolean =>
    OWN_TAGS.some((own) => own.toLowerCase() === name.toLowerCase());
  const setup: Setup = {
    players: [{ name: nameOf(game, 'White') }, { name: nameOf(game, 'Black') }],
    fen: tagOf(game, 'FEN') || undefined,
    imported: {
      plies: game.moves.length,
      result: game.result ?? '*',
      tags: [...game.tags].filter(([name]) => !isOwn(name)),
      notes: notes.length > 0 ? notes : undefined,
    },
  };
  const facts = [game.result, tagOf(game, 'Date'), tagOf(game, 'Event')];
  const caption = facts.filter((fact) => fact && !fact.startsWith(UNKNOWN)).join(' · ');
  return {
    ...found(setup, game.moves.map(letters.value), seed),
    caption,
    length: Math.ceil(game.moves.length / 2),
  };
}

const fen: FileFormat<Chess> = {
  extension: 'fen',
  recognizes: (text) => FEN_START.test(bareFen(text.slice(0, FEN_LINE_LENGTH))),
  *split(text) {
    const players = [{ name: UNKNOWN }, { name: UNKNOWN }];
    for (const [line] of text.matchAll(/\S[^\r\n]*/g))
      yield (seed) => found({ players, fen: line }, [], seed);
  },
  write: ({ snapshot }) => `${snapshot.context.ply.fen}\n`,
};

const pgn: FileFormat<Chess> = {
  extension: 'pgn',
  recognizes: (text) => PGN_SIGNS.test(text.slice(0, SNIFF_LENGTH)),
  *split(text) {
    for (const game of readPgn(text)) yield (seed) => fromPgn(game, seed);
  },
  countAtLeast: countGameStarts,
  write: writePgn,
  takesRemarks: true,
};

export default {
  formats: [fen, pgn],
  withoutImport: (setup) => ({ ...setup, imported: undefined }),
  mergeAnalyses: (setup, own, other) => mergeAnalyses(setup.fen, own, other),
} satisfies GameFiles<Chess>;
