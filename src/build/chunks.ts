import type { Rolldown } from 'vite';

/**
 * Left to itself, the bundler cuts a table into 70 files, and a phone spends longer on fetching
 * them than on running them. A group takes along what it imports, unless an earlier one has it.
 */
export const FEW_FILES: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'app', tags: ['$initial'] },
    { name: 'define', test: /\/(?:core\/define|table\/page|ui\/Seats)\.tsx?$/ },
    { name: (id) => /\/src\/games\/(\w+)\/index\.ts$/.exec(id)?.[1], debugName: 'games' },
    {
      name: 'GameScreen',
      test: /\/src\/(?:app\/game\/GameScreen|kit\/|ui\/(?:Prompt|Confirm|LineChart|Result))|lucide-react/,
    },
  ],
};
