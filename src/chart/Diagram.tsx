import { Maximize2, Minimize2 } from 'lucide-react';
import { Suspense, useEffect, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import { useChart } from '#charts';
import { textIn } from '../../machines/core/language.ts';
import type { Outline } from '../../machines/core/outline.ts';
import type { TracedStep } from '../../machines/host/protocol.ts';
import { useCloseOnBack } from '../ui/back.ts';
import { CloseButton, IconButton } from '../ui/Button.tsx';
import { labelled, Note, Segments, Select } from '../ui/Fields.tsx';
import { offerFocus } from '../ui/focus.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import { useListener } from '../ui/useListener.ts';
import { Details } from './Details.tsx';
import styles from './Diagram.module.css';
import { leavesOf, transitionsIn } from './explain.ts';
import { chartWords } from './messages/menu.ts';
import { workbenchWords } from './messages/workbench.ts';
import { countPasses, lightsOf, spanAround, useGameMoments, type Moment } from './moments.ts';
import { Picture, type Lights } from './Picture.tsx';
import { recordings } from './recording.ts';
import { isDiagramOpen } from './switches.ts';
import { TakeAway } from './TakeAway.tsx';
import { StepButtons, Timeline } from './Timeline.tsx';
import { Viewport } from './Viewport.tsx';
import { browsed, watched, type Watched } from './watched.ts';

const TABS = ['steps', 'explore', 'takeAway'] as const;
/** Not the game's id, which may be that of a chart beside it. */
const GAME = 'game';

interface BenchProps {
  readonly id: string;
  readonly machine: AnyStateMachine;
  readonly moments: readonly Moment[];
  /** Null for a chart that runs beside the game's. */
  readonly game: Watched | null;
}

/** The board goes with the timeline. A tap on it, or a move, returns both to the present. */
function useCursor({ moments, game }: BenchProps): [number, (index: number | null) => void] {
  const [cursor, setCursor] = useState<{ readonly step: TracedStep; readonly index: number }>();
  const isOnBoard = useStore(browsed) !== null;
  const isHeld = cursor && moments[cursor.index]?.step === cursor.step && (isOnBoard || !game);
  useEffect(() => () => browsed.set(null), [game?.sitting, game?.trail]);

  function show(index: number | null): void {
    const moment = index === null ? undefined : moments[index];
    setCursor(moment && index !== null ? { step: moment.step, index } : undefined);
    const later = moments.slice((index ?? 0) + 1).flatMap(({ entries = [] }) => entries);
    const frame = moment?.frame;
    browsed.set(frame ? { sitting: game?.sitting, frame, laterEntries: later.length } : null);
  }
  return [isHeld ? cursor.index : moments.length - 1, show];
}

/** In the present, the whole way since the latest move is lit. */
function lightsAt({ moments, game }: BenchProps, outline: Outline, index: number): Lights {
  const isPresent = index === moments.length - 1;
  const trail = game?.trail.flatMap(({ trace }) => trace?.steps ?? []);
  const way = moments.slice(spanAround(moments, index)[0], index + 1).map(({ step }) => step);
  const lights = lightsOf(isPresent && trail ? trail : way);
  const sendable = transitionsIn(outline).filter(
    ({ source, eventType }) =>
      isPresent &&
      (source === '' || lights.active.has(source)) &&
      (game?.sendable?.includes(eventType) ?? (!game && /^(?!xstate\.)\w/.test(eventType))),
  );
  return { ...lights, sendable: new Set(sendable.map(({ name }) => name)), covered: game?.covered };
}

function Bench(props: BenchProps): ReactNode {
  const { id, machine, moments, game } = props;
  // A loaded game's chart takes a moment to lay out.
  const { layout, outline } = useChart(machine, game?.game);
  const words = useText(workbenchWords);
  const language = useLanguage();
  const [tab, setTab] = useState<(typeof TABS)[number]>('steps');
  const [chosen, setChosen] = useState<string>();
  const [index, onShow] = useCursor(props);
  const lights = lightsAt(props, outline, index);
  const leaves = leavesOf([...lights.active]);
  const leaf = layout.states.find((state) => state.id === leaves[0]);
  const counts = useMemo(() => countPasses(outline, moments), [outline, moments]);
  const { sentenceOf, refused } = game ?? {};
  const timeline = { outline, moments, index, onShow, sentenceOf, refused };
  const explored = tab === 'explore' ? chosen : undefined;

  function choose({ target }: MouseEvent): void {
    const name =
      target instanceof Element && target.closest('[data-choose]')?.getAttribute('data-choose');
    if (!name) return;
    setChosen(name);
    setTab('explore');
  }

  return (
    <>
      <Viewport
        layout={layout}
        focus={layout.states.find((state) => state.id === explored) ?? leaf}
        onClick={choose}
      >
        {(scale) => (
          <Picture
            layout={layout}
            lights={{ ...lights, chosen: explored }}
            scale={scale}
            label={`${words.activeState}: ${leaves.join(', ')}`}
          />
        )}
      </Viewport>
      <StepButtons {...timeline} />
      <Scroller className={styles.panel} label={words.tabs[tab]}>
        <Segments
          isLabelHidden
          label={words.show}
          options={labelled(TABS, words.tabs)}
          value={tab}
          onChange={setTab}
        />
        {tab === 'steps' && (
          <>
            <Timeline {...timeline} />
            <p className={styles.caption}>
              <code data-leaf>{leaf?.id}</code>{' '}
              {textIn(outline.find((state) => state.id === leaf?.id)?.description ?? '', language)}
            </p>
          </>
        )}
        {tab === 'explore' && (
          <Details
            chart={id}
            chosen={chosen ?? leaf?.id ?? ''}
            sendable={lights.sendable ?? new Set()}
            onChoose={setChosen}
            {...{ outline, counts }}
          />
        )}
        <Suspense>{tab === 'takeAway' && <TakeAway chart={id} machine={machine} />}</Suspense>
      </Scroller>
    </>
  );
}

function close(): void {
  isDiagramOpen.set(false);
}

/** An Escape that the board has used, to put a card down, closes nothing. */
function closeOnEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape' || document.querySelector('dialog[open]')) return;
  setTimeout(() => event.defaultPrevented || close());
}

export function Diagram(): ReactNode {
  const words = useText(workbenchWords);
  const { diagram } = useText(chartWords);
  const game = useStore(watched);
  const beside = useStore(recordings);
  const gameMoments = useGameMoments(game);
  const [wanted, setWanted] = useState(GAME);
  const [isLarge, setLarge] = useState(false);
  useCloseOnBack(close);
  useListener('keydown', closeOnEscape, { capture: true });

  const ids = new Set(beside.map(({ machine }) => machine.id));
  const choices = [...ids].map((id): [string, string] => [id, id]);
  if (game) choices.unshift([GAME, game.game.id]);
  const [chosen = GAME, id = ''] = choices.find(([value]) => value === wanted) ?? choices[0] ?? [];
  const recording = beside.find(({ machine }) => machine.id === chosen);
  const machine = recording?.machine ?? game?.game.machine;
  return (
    <aside className={styles.diagram} aria-label={diagram} data-diagram={isLarge ? 'large' : ''}>
      <div className={styles.head}>
        <h2 className="ellipsis" aria-label={diagram}>
          <span>{diagram}</span>
        </h2>
        {choices.length > 1 && (
          <Select label={words.whichChart} options={choices} value={chosen} onChange={setWanted} />
        )}
        <IconButton
          icon={isLarge ? Minimize2 : Maximize2}
          label={isLarge ? words.smaller : words.larger}
          onClick={() => setLarge(!isLarge)}
        />
        <CloseButton ref={offerFocus} onClick={close} />
      </div>
      {machine ? (
        <Suspense>
          <Bench
            key={`${chosen} ${id}`}
            id={id}
            machine={machine}
            game={recording ? null : game}
            moments={recording?.steps.map((step) => ({ step })) ?? gameMoments}
          />
        </Suspense>
      ) : (
        <Note>{words.noGame}</Note>
      )}
    </aside>
  );
}
