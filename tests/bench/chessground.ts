import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { installPeer } from './peer.ts';

const PACKAGE = '@lichess-org/chessground';

/** Two people at one board, which knows the legal moves from chess.js. All else is at its default. */
const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0">
<div id="board" style="width: 100vw; height: 100vw; margin-top: 25vh"></div>
<script type="module">
  import { Chessground } from '${PACKAGE}';
  import '${PACKAGE}/assets/chessground.base.css';
  import '${PACKAGE}/assets/chessground.brown.css';
  import '${PACKAGE}/assets/chessground.cburnett.css';
  import { Chess } from 'chess.js';

  const chess = new Chess();

  function position() {
    const color = chess.turn() === 'w' ? 'white' : 'black';
    const dests = new Map();
    for (const { from, to } of chess.moves({ verbose: true }))
      dests.set(from, [...(dests.get(from) ?? []), to]);
    return { fen: chess.fen(), turnColor: color, check: chess.inCheck(), movable: { color, dests } };
  }

  function after(from, to) {
    chess.move({ from, to });
    board.set(position());
    document.body.ariaBusy = null;
  }

  // Left alone, it shows a move before it tells chess.js. This way the timing waits for that too.
  function wait() {
    if (location.search && board.state.selected) document.body.ariaBusy = 'true';
  }
  addEventListener('pointerdown', wait, true);

  const board = Chessground(document.querySelector('#board'), position());
  board.set({ movable: { free: false, events: { after } } });
</script>`;

/** Builds the page for production and opens it. */
export async function openChessground(page, { waitsForRules }) {
  const root = installPeer(PACKAGE, '10.4.1');
  writeFileSync(`${root}/index.html`, PAGE);
  await build({ root, configFile: false, logLevel: 'error' });
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: `${root}/dist${pathname}` });
  });
  await page.goto(waitsForRules ? '/index.html?waits' : '/index.html');
  await page.locator('piece').first().waitFor();
}
