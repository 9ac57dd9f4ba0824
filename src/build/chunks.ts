import type { Rolldown } from 'vite';

/** What games share. Without a group of its own, one game's file would hold it for all others. */
const CORE = [/node_modules\/xstate\//, /machines\/core\//, /src\/(?:table\/page|ui\/Article)\./];

/** Its form comes with the app. All the rest is one file, so that Start waits for one round trip. */
const FIRST_GAME = /\/src\/games\/kartentreppe\/(?:index|views\/index|views\/table)\.ts$/;
const OTHER_GAME = /\/src\/games\/(?!kartentreppe)(\w+)\/index\.ts$/;

const TABLE = [
  /src\/app\/(?:game\/GameScreen|saved\/ExportDialog|start\/ChartAtStart)\./,
  /src\/ui\/(?:Prompt|Confirm|LineChart|Result)\./,
  /src\/kit\//,
  /lucide-react/,
];

function anyOf(patterns: readonly RegExp[]): (id: string) => boolean {
  return (id) => patterns.some((pattern) => pattern.test(id));
}

/**
 * Left to itself, the bundler cuts a table into 70 files, and a phone spends longer on fetching
 * them than on running them. A group takes along what it imports, unless an earlier one has it.
 */
export const FEW_FILES: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'app', tags: ['$initial'] },
    { name: 'core', test: anyOf(CORE) },
    { name: (id) => OTHER_GAME.exec(id)?.[1], debugName: 'games' },
    { name: 'GameScreen', test: anyOf(TABLE) },
    { name: 'kartentreppe', test: FIRST_GAME },
  ],
};
