import '../../src/ui/base.css';
import { useDeferredValue, useLayoutEffect } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { describe, expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { legalMoves } from '../../machines/core/game.ts';
import { Match } from '../../machines/core/match.ts';
import { loadGame } from '../../src/app/loading.ts';
import { tableMachine } from '../../src/table/machine.ts';
import { Table } from '../../src/table/Table.tsx';
import { useTable } from '../../src/table/useTable.ts';
import { language, soundOn } from '../../src/ui/settings.ts';
import { models } from './models.ts';
import { apply, coveringSet, describePath, generatePaths } from './paths.ts';
import { screens } from './screens.ts';

// Drives the real table and views in Chromium along the generated paths.
// A second match takes the same events directly, and says where the screen has to arrive.

const hastyTable = tableMachine.provide({ delays: { beat: 0, linger: 0, coverGuard: 0 } });
const ENDING = { headline: <h2>The end</h2>, actions: null };

language.set('en');
soundOn.set(false);

function Harness({ match, kit, page, onRender }) {
  const table = useTable(
    { match, save: () => {}, ask: () => Promise.reject(new Error('No computer plays')) },
    hastyTable,
  );
  const trailing = useDeferredValue(table.state);
  useLayoutEffect(() => onRender(table, trailing));
  return (
    <div style={{ height: '100%', container: 'screen / size' }}>
      <Table kit={kit} page={page} table={table} ending={ENDING} />
    </div>
  );
}

async function drive(id, path, click, hidden) {
  const [match, twin] = [new Match(path.game), new Match(path.game)];
  for (const event of path.lead) for (const each of [match, twin]) apply(each, event);

  const container = Object.assign(document.createElement('div'), { id: 'root', hidden });
  const root = createRoot(document.body.appendChild(container));
  const loaded = await loadGame(id);
  let table;
  // The log and the prompt trail the board.
  let drawn;
  flushSync(() =>
    root.render(
      <Harness
        match={match}
        {...loaded}
        onRender={(...latest) => void ([table, drawn] = latest)}
      />,
    ),
  );

  const isUnderWay = () =>
    table.state.hasTag('skippable') ||
    table.state.matches({ covered: 'guarded' }) ||
    drawn !== table.state;

  async function checkScreen() {
    do await new Promise((resolve) => setTimeout(resolve));
    while (isUnderWay());
    const { game, snapshot, setup } = twin;
    expect([match.snapshot.value, match.moves], describePath(path)).toEqual([
      snapshot.value,
      twin.moves,
    ]);
    expect(container.textContent.includes('The end'), describePath(path)).toBe(
      snapshot.hasTag('over'),
    );
    expect(container.querySelectorAll('[role="log"] p')).toHaveLength(
      Math.min(twin.log.length, 30),
    );
    screens[id].check(twin, legalMoves(game, snapshot, [...setup.players.keys()]));
  }

  try {
    await checkScreen();
    for (const event of path.events) {
      for (const find of screens[id].taps(event, twin)) {
        expect(find(), `a button for ${event.type} in ${describePath(path)}`).toBeTruthy();
        await click(find());
      }
      // No button does these two: the player leaves the tab, and the clock runs out.
      if (event.type === 'cover') dispatchEvent(new Event('pagehide'));
      if (event.type === 'flag') table.send({ type: 'play', move: 'flag' });
      apply(twin, event);
      await checkScreen();
    }
  } finally {
    root.unmount();
    container.remove();
  }
}

describe.each(models)('the views of %s', (id, model) => {
  const paths = generatePaths(model);

  // These run unpainted, which is ten times as fast.
  test(`follow all ${paths.length} paths through their buttons`, async () => {
    expect.hasAssertions();
    for (const path of paths)
      await drive(id, path, (button) => flushSync(() => button.click()), true);
  });

  test('follow a covering set of paths under a real pointer', async () => {
    expect.hasAssertions();
    for (const path of coveringSet(paths))
      await drive(id, path, (button) => userEvent.click(button));
  });
});
