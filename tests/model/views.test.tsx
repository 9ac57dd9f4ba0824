import '../../src/ui/base.css';
import { useDeferredValue, useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { peopleOf } from '../../machines/check/setups.ts';
import { logOf, movesOf } from '../../machines/core/match.ts';
import { isCovered, isOver } from '../../machines/core/moment.ts';
import { localAccess } from '../../machines/host/access.ts';
import { createHost, linkTo } from '../../machines/host/host.ts';
import { loadPage } from '../../src/app/shell/loading.ts';
import { games } from '../../src/games/index.ts';
import { monotonicTime } from '../../src/table/time.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { Table } from '../../src/table/Table.tsx';
import { useTable } from '../../src/table/useTable.ts';
import { isCoverGuarded } from '../../src/table/view.ts';
import { language, soundOn } from '../../src/ui/settings.ts';
import { addGames, AUTHORS_GAMES, nim } from '../support/authors.ts';
import { apply, coveringSet, describePath, matchAt, missedBy, pathsOf } from './paths.ts';
import { screenOf } from './screens.ts';

// Drives the real host, table and views in Chromium along the generated paths.
// A second match takes the same events directly, and says where the screen has to arrive.

const hastyTable = tableMachine.provide({
  delays: { beat: 0, linger: 0, coverGuard: 0, keyPause: 0 },
});

addGames(AUTHORS_GAMES);
language.set('en');
soundOn.set(false);

const time = monotonicTime;
const ask = () => Promise.reject(new Error('No computer plays'));

function Harness({ connect, page, onRender }) {
  const table = useTable({ connect, ask, time }, hastyTable);
  const trailing = useDeferredValue(table?.state);
  useLayoutEffect(() => onRender(table, trailing));
  return (
    <div style={{ height: '100%', container: 'screen / size' }}>
      {table && <Table page={page} table={table} nextSteps="The end" />}
    </div>
  );
}

async function drive(path, click, hidden) {
  const page = await loadPage(path.game.id);
  const screen = screenOf(page);
  const twin = matchAt(path);
  const host = createHost({ match: twin.state, time, ask, clock: 'off' }).start();
  const connect = linkTo(host, localAccess(twin.state, true));
  const container = Object.assign(document.createElement('div'), { id: 'root', hidden });
  const root = createRoot(document.body.appendChild(container));
  let table;
  // The log and the prompt trail the board.
  let drawn;
  flushSync(() =>
    root.render(
      <Harness
        connect={connect}
        page={page}
        onRender={(...latest) => void ([table, drawn] = latest)}
      />,
    ),
  );

  const isUnderWay = () =>
    !table ||
    table.state.hasTag('skippable') ||
    isCoverGuarded(table.state) ||
    drawn !== table.state;

  async function settle() {
    do await new Promise((resolve) => setTimeout(resolve));
    while (isUnderWay());
  }

  /** The host covers the cards whenever the screen changes hands, which no path asks for. */
  async function takeScreen() {
    await settle();
    if (!page.game.cover && container.querySelector('[data-cover]')) {
      expect(container.querySelector('[data-cover] h2').textContent).toContain(
        twin.setup.players[twin.toMove].name,
      );
      await click(screen.taps({ type: 'reveal' }, twin)[0]());
      await settle();
    }
    if (isCovered(twin.state) || !isCovered(host.getSnapshot().context.match)) return;
    await perform({ type: 'cover' }, []);
    await perform({ type: 'reveal' });
  }

  async function perform(event, taps = screen.taps(event, twin)) {
    for (const find of taps) {
      expect(find(), `a button for ${event.type} in ${describePath(path)}`).toBeTruthy();
      await click(find());
    }
    // No button does these two: the player leaves the tab, and the clock runs out.
    if (event.type === 'cover') dispatchEvent(new Event('pagehide'));
    if (event.type === 'flag') table.send({ type: 'play', move: 'flag' });
    apply(twin, event);
    await checkScreen();
  }

  async function checkScreen() {
    await takeScreen();
    const goOn = container.querySelector('[data-go-on]');
    if (goOn) await click(goOn);
    const { match } = host.getSnapshot().context;
    expect([match.snapshot.value, movesOf(match)], describePath(path)).toEqual([
      twin.snapshot.value,
      twin.moves,
    ]);
    expect(container.textContent.includes('The end'), describePath(path)).toBe(isOver(match));
    const sentences = container.querySelectorAll('[role="log"] p').length;
    const entries = logOf(twin.state, isOver(match) ? 'omniscient' : [twin.toMove]).length;
    // Of a long log, only the end is worded.
    expect(sentences).toBeGreaterThanOrEqual(Math.min(entries, 30));
    expect(sentences).toBeLessThanOrEqual(entries);
    screen.check(twin, twin.legal());
  }

  try {
    await checkScreen();
    for (const event of path.events.slice(path.leadUp)) await perform(event);
  } finally {
    root.unmount();
    container.remove();
  }
}

// A claim with a move has a button only where the plain one is not due, and Kartentreppe is given up only across devices.
const hasNoButton = ({ id }, { type, san }) =>
  (type === 'claim' && san) || (type === 'resign' && id === 'kartentreppe');
const hasButtons = ({ game, events, leadUp }) =>
  !events.slice(leadUp).some((event) => hasNoButton(game, event));

/** A forfeit is the host's move, so no search of the chart finds it. */
const givenUp = {
  game: nim,
  seed: 'given up',
  setup: { players: peopleOf(2) },
  events: [{ type: 'forfeit', seat: 0, text: 'forfeit seat 0' }],
  leadUp: 0,
  reached: ['forfeit'],
};

const ours = await Promise.all(games.map(async ({ load }) => (await load()).default));
const SUITES = [];
for (const game of [...ours, ...AUTHORS_GAMES]) {
  const paths = (await pathsOf(game)).filter(hasButtons);
  SUITES.push([game.id, game === nim ? [...paths, givenUp] : paths]);
}

/** The transitions that no button at one screen takes. */
const OUT_OF_REACH = {
  kartentreppe: /resign|discardPileIsEmpty/,
  blackjack: /^round — |playerHasGone|askingEach/,
  chess: /imported/,
};

test('a board that these tests cannot drive fails them', () => {
  expect(() => screenOf({ game: nim, Board: () => null })).toThrow('cannot drive the board of nim');
});

describe.each(SUITES)('the views of %s', (id, paths) => {
  test('are driven through every transition that a button can take', () => {
    expect(missedBy(paths).filter((name) => !OUT_OF_REACH[id]?.test(name))).toEqual([]);
  });

  const named = (some) => some.map((path) => [describePath(path), path]);
  const covering = coveringSet(paths);
  const others = paths.filter((path) => !covering.includes(path));

  // A test each, so that the time limit is one path's. These run unpainted, ten times as fast.
  test.each(named(others))('follow, through their buttons, %s', async (_, path) => {
    expect.hasAssertions();
    await drive(path, (button) => flushSync(() => button.click()), true);
  });

  test.each(named(covering))('follow, under a real pointer, %s', async (_, path) => {
    expect.hasAssertions();
    await drive(path, (button) => userEvent.click(button));
  });
});
