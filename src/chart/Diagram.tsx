import { Maximize2, Minimize2, Workflow } from 'lucide-react';
import { Suspense, useLayoutEffect, useState, type ReactNode } from 'react';
import { useCloseOnBack } from '../ui/backButton.ts';
import { Button, CloseButton, IconButton } from '../ui/Button.tsx';
import { Note, Select } from '../ui/Fields.tsx';
import { offerFocus } from '../ui/focus.ts';
import { useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { useListener } from '../ui/useListener.ts';
import { LiveWorkbench, PathWorkbench } from './Workbench.tsx';
import styles from './Diagram.module.css';
import { chartWords } from './messages/menu.ts';
import { workbenchWords } from './messages/workbench.ts';
import { useGameMoments } from './moments.ts';
import { recordings } from './recording.ts';
import { shownPath } from './shownPath.ts';
import { isDiagramLarge, useIsSmall } from './size.ts';
import { isDiagramOpen } from './switches.ts';
import { watched } from './watched.ts';

/** Not the game's id, which may be that of a chart beside it. */
const GAME = 'game';

type Placement = 'beside' | 'docked' | 'large';

function close(): void {
  isDiagramOpen.set(false);
  isDiagramLarge.set(false);
}

/** An Escape that the board has used, to put a card down, closes nothing. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || document.querySelector('dialog[open]')) return;
  setTimeout(() => event.defaultPrevented || close());
}

/** The page's style sheets are told, so that a table can make room. */
function usePlacement(): Placement {
  const shared = useIsSmall() ? 'docked' : 'beside';
  const place = useStore(isDiagramLarge) ? 'large' : shared;
  useLayoutEffect(() => {
    document.body.setAttribute('data-workbench', place);
    return () => document.body.removeAttribute('data-workbench');
  }, [place]);
  return place;
}

/** On a phone it changes between board and chart, and says so. */
function SizeButton({ hasBoard }: { readonly hasBoard: boolean }): ReactNode {
  const words = useText(workbenchWords);
  const isLarge = useStore(isDiagramLarge);
  const toggle = (): void => isDiagramLarge.set(!isLarge);
  if (!useIsSmall()) {
    const label = isLarge ? words.smaller : words.larger;
    return <IconButton icon={isLarge ? Minimize2 : Maximize2} label={label} onClick={toggle} />;
  }
  if (isLarge && !hasBoard) return null;
  return (
    <Button className={styles.swap} icon={isLarge ? Minimize2 : Workflow} onClick={toggle}>
      {isLarge ? words.toBoard : words.toChart}
    </Button>
  );
}

export function Diagram(): ReactNode {
  const words = useText(workbenchWords);
  const { diagram } = useText(chartWords);
  const game = useStore(watched);
  const beside = useStore(recordings);
  const path = useStore(shownPath);
  const gameMoments = useGameMoments(game);
  const [wanted, setWanted] = useState(GAME);
  const place = usePlacement();
  const isDocked = place === 'docked';
  useCloseOnBack(close);
  useListener('keydown', closeOnEscape, { capture: true });

  const ids = new Set(beside.map(({ machine }) => machine.id));
  const choices = [...ids].map((id): [string, string] => [id, id]);
  if (game) choices.unshift([GAME, game.game.id]);
  const [chosen = GAME, id = ''] = choices.find(([value]) => value === wanted) ?? choices[0] ?? [];

  function workbench(): ReactNode {
    if (path) {
      const { key, ...chart } = path;
      return <PathWorkbench key={key} id={chart.machine.id} {...chart} isDocked={isDocked} />;
    }
    const key = `${chosen} ${id}`;
    const recording = beside.find(({ machine }) => machine.id === chosen);
    if (recording) {
      const moments = recording.steps.map((step) => ({ step, opens: step.event !== null }));
      return <LiveWorkbench key={key} machine={recording.machine} {...{ id, moments, isDocked }} />;
    }
    if (!game) return <Note>{words.noGame}</Note>;
    const chart = { id, game, machine: game.game.machine, covered: game.covered };
    return <LiveWorkbench key={key} {...chart} moments={gameMoments} isDocked={isDocked} />;
  }

  return (
    <aside className={styles.diagram} aria-label={diagram} data-diagram={place}>
      <div className={styles.head}>
        {!isDocked && (
          <h2 className="ellipsis" aria-label={path?.machine.id ?? diagram}>
            <span>{path?.machine.id ?? diagram}</span>
          </h2>
        )}
        {!isDocked && choices.length > 1 && (
          <Select label={words.whichChart} options={choices} value={chosen} onChange={setWanted} />
        )}
        <SizeButton hasBoard={game !== null && !game.covered} />
        <CloseButton ref={offerFocus} onClick={close} />
      </div>
      {place === 'large' && <div className={styles.clocks}>{game?.clocks}</div>}
      <Suspense>{workbench()}</Suspense>
    </aside>
  );
}
