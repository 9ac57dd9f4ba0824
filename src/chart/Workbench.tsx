import { Suspense, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import type { AnyStateMachine } from 'xstate';
import { useChart } from '#charts';
import { textIn } from '../../machines/core/language.ts';
import type { Outline } from '../../machines/core/outline.ts';
import { Button } from '../ui/Button.tsx';
import { labelled, Segments } from '../ui/Fields.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { useLanguage, useText } from '../ui/settings.ts';
import { Details } from './Details.tsx';
import styles from './Diagram.module.css';
import { leavesOf, pathsIn, transitionsIn } from './explain.ts';
import { workbenchWords } from './messages/workbench.ts';
import { countPasses, lightsOf, spanAround, type TimelineMoment } from './moments.ts';
import { Picture, type Lights } from './Picture.tsx';
import { PlayButton, usePlayback } from './Playback.tsx';
import { StepButtons } from './StepButtons.tsx';
import { ChartExport } from './ChartExport.tsx';
import { Refused, Timeline } from './Timeline.tsx';
import { useCursor, type Cursor } from './useCursor.ts';
import { Viewport } from './Viewport.tsx';
import type { Watched } from './watched.ts';

const TABS = ['steps', 'explore', 'export'] as const;

interface ChartProps {
  readonly id: string;
  readonly machine: AnyStateMachine;
  readonly moments: readonly TimelineMoment[];
  /** Only for a game's own chart. */
  readonly game?: Watched;
  readonly covered?: Lights['covered'];
  /** Beneath a phone's board there is room only for the steps. */
  readonly isDocked: boolean;
}

interface WorkbenchProps extends ChartProps {
  readonly cursor: Cursor;
  /** Whether the cursor is where a running chart is now. */
  readonly isPresent: boolean;
  /** The button between the arrows. */
  readonly children: ReactNode;
}

/** At the present position, all steps since the latest move are lit. */
function lightsAt(props: WorkbenchProps, outline: Outline): Lights {
  const { moments, game, covered, cursor, isPresent } = props;
  const trail = game?.trail.flatMap(({ trace }) => trace?.steps ?? []);
  const [start] = spanAround(moments, cursor.index);
  const way = moments.slice(start, cursor.index + 1).map(({ step }) => step);
  const lights = lightsOf(isPresent && trail ? trail : way);
  const sendable = transitionsIn(outline).filter(
    ({ source, eventType }) =>
      isPresent &&
      (source === '' || lights.active.has(source)) &&
      (game?.sendable?.includes(eventType) ?? (!game && /^(?!xstate\.)\w/.test(eventType))),
  );
  return { ...lights, sendable: new Set(sendable.map(({ name }) => name)), covered };
}

/** Of several regions, the one in which a step has happened. */
function leafOfInterest(
  leaves: readonly string[],
  before: TimelineMoment | undefined,
): string | undefined {
  const stayed = pathsIn(before?.step.state);
  return leaves.find((leaf) => !stayed.includes(leaf)) ?? leaves[0];
}

function Workbench(props: WorkbenchProps): ReactNode {
  const { id, machine, moments, game, cursor, isPresent, isDocked, children } = props;
  // A loaded game's chart takes a moment to lay out.
  const { layout, outline } = useChart(machine, game?.game);
  const words = useText(workbenchWords);
  const language = useLanguage();
  const [wantedTab, setTab] = useState<(typeof TABS)[number]>('steps');
  const tab = isDocked ? 'steps' : wantedTab;
  const [chosen, setChosen] = useState<string>();
  const lights = lightsAt(props, outline);
  const leaves = leavesOf([...lights.active]);
  const leafId = isPresent ? leaves[0] : leafOfInterest(leaves, moments[cursor.index - 1]);
  const leaf = layout.states.find((state) => state.id === leafId);
  const counts = useMemo(() => countPasses(outline, moments), [outline, moments]);
  const refusal = isPresent ? game?.refused : undefined;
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
      {!isDocked && (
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
      )}
      <StepButtons {...{ moments, cursor }}>{children}</StepButtons>
      <div className={styles.lower}>
        {!isDocked && (
          <Segments
            isLabelHidden
            label={words.show}
            options={labelled(TABS, words.tabs)}
            value={tab}
            onChange={setTab}
          />
        )}
        <Scroller
          key={`${tab} ${Boolean(refusal)}`}
          className={styles.panel}
          label={words.tabs[tab]}
        >
          {tab === 'steps' && (
            <>
              {refusal ? (
                <Refused {...{ outline, refusal }} active={[...lights.active]} />
              ) : (
                <Timeline
                  {...{ outline, moments, cursor, isDocked }}
                  sentenceOf={game?.sentenceOf}
                />
              )}
              <p className={styles.caption}>
                <code data-leaf>{leaf?.id}</code>{' '}
                {textIn(
                  outline.find((state) => state.id === leaf?.id)?.description ?? '',
                  language,
                )}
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
          <Suspense>{tab === 'export' && <ChartExport chart={id} machine={machine} />}</Suspense>
        </Scroller>
      </div>
    </>
  );
}

/** For a chart that is running. */
export function LiveWorkbench(props: ChartProps): ReactNode {
  const words = useText(workbenchWords);
  const cursor = useCursor(props.moments, props.game);
  const last = props.moments.length - 1;
  const isPresent = cursor.index === last;
  return (
    <Workbench {...props} {...{ cursor, isPresent }}>
      <Button
        tone={isPresent ? 'quiet' : 'accent'}
        className={styles.now}
        aria-label={isPresent ? undefined : words.backToNow}
        onClick={() => cursor.show(last)}
      >
        {isPresent || props.isDocked ? words.now : words.backToNow}
      </Button>
    </Workbench>
  );
}

/** For a generated test, which plays from its start. */
export function PathWorkbench(props: ChartProps): ReactNode {
  const playback = usePlayback(0, props.moments.length - 1);
  return (
    <Workbench {...props} cursor={{ ...playback, isPicked: true }} isPresent={false}>
      <PlayButton {...playback} />
    </Workbench>
  );
}
