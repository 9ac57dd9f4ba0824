import { spawnSync } from 'node:child_process';

const GAMES = ['tests/games/nim.js', 'kartentreppe', 'hearts'];

function timed(...args) {
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, ['dist/cli/main.js', ...args], {
    encoding: 'utf8',
  });
  const { ok, games, moves, transitions } = JSON.parse(stdout);
  const seconds = ((performance.now() - start) / 1000).toFixed(0);
  const covered = `${transitions.reached} of ${transitions.total} transitions`;
  return `${seconds} s, ${games} games, ${moves} moves, ${covered}${ok ? '' : ', FAULTS'}`;
}

export function measure(report) {
  for (const game of GAMES) report(`check ${game}`, timed('check', game, '--json'));
  const python = ['python3', 'docs/kartentreppe.py'];
  report('conform in Python', timed('conform', 'kartentreppe', '--json', '--', ...python));
}
