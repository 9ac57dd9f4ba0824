import { useActor } from '@xstate/react';
import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { loadPart } from '../../../machines/core/game.ts';
import type { Lesson, LessonEvent, Step } from '../../../machines/core/lesson.ts';
import { latestUpdate, type Command } from '../../table/logic.ts';
import type { GamePage } from '../../table/page.ts';
import { Table } from '../../table/Table.tsx';
import { useTable, type RunningTable } from '../../table/useTable.ts';
import { isOwnTurn } from '../../table/view.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { offerFocus } from '../../ui/focus.ts';
import { consumePress } from '../../ui/repeatedPresses.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { localHost } from '../game/localHost.ts';
import { loadPage, useLoaded } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { routes } from '../shell/routes.ts';
import { openBookmark, type Bookmark } from './bookmark.ts';
import styles from './lesson.module.css';
import { lessonWords } from './messages.ts';
import { wasLessonOffered } from './Offer.tsx';

interface LoadedLesson {
  readonly page: GamePage;
  readonly lesson: Lesson;
}

interface SceneProps {
  readonly page: GamePage;
  readonly step: Step;
  /** False if the lesson's chart does not take it. */
  readonly tell: (event: LessonEvent) => boolean;
}

function Guided({ page, step, tell, table }: SceneProps & { table: RunningTable }): ReactNode {
  const words = useText(lessonWords);
  const [strayedAt, setStrayedAt] = useState<number>();
  const { legal, standing } = latestUpdate(table.state.context);

  // An illegal move goes to the host, so that the player hears the real reason.
  function send(command: Command): void {
    const isLegal =
      command.type === 'play' &&
      isOwnTurn(table.state) &&
      legal.some(({ text }) => text === command.move);
    if (isLegal && !tell(command)) setStrayedAt(step.progress);
    else table.send(command);
  }

  function goOn(): void {
    consumePress();
    tell({ type: 'next' });
  }

  const next = step.move === undefined && (
    <Button ref={offerFocus} tone="accent" className={styles.next} onClick={goOn}>
      {step.progress < 1 ? words.next : words.play}
    </Button>
  );
  return (
    <div className={styles.lesson}>
      <section className={styles.guide} aria-label={words.guide}>
        <progress value={step.progress} aria-label={words.progress} />
        <p aria-live="polite">
          {strayedAt === step.progress && !next && <b>{words.strayed} </b>}
          {step.text}
        </p>
        {!standing && next}
      </section>
      <Table
        page={page}
        table={{ ...table, send }}
        marked={isOwnTurn(table.state) ? step.move : undefined}
        heldWith={next && isOwnTurn(table.state) ? words.held : undefined}
        nextSteps={next}
      />
    </div>
  );
}

function SceneTable({
  bookmark,
  ...props
}: SceneProps & { readonly bookmark: Bookmark }): ReactNode {
  const { scene } = props.step;
  const [input] = useState(() =>
    localHost(bookmark.matchFor(scene), async (match) => bookmark.noteMoves(scene, match)),
  );
  const table = useTable(input);
  return table && <Guided {...props} table={table} />;
}

function Running({ page, lesson }: LoadedLesson): ReactNode {
  const language = useLanguage();
  const [bookmark] = useState(() => openBookmark(page.game.id, lesson));
  const [snapshot, send] = useActor(lesson.machine, { snapshot: bookmark.snapshot });
  // Whoever leaves the lesson begins it anew. A reload runs no cleanup.
  useEffect(() => bookmark.drop, [bookmark]);
  if (snapshot.status === 'done') return <Redirect to={routes.setup(page.game.id)} replace />;
  const step = lesson.stepOf(snapshot, language);
  const tell = (event: LessonEvent): boolean => {
    if (!snapshot.can(event)) return false;
    bookmark.noteEvent(event);
    send(event);
    return true;
  };
  return <SceneTable key={step.scene} {...{ page, step, tell, bookmark }} />;
}

/** The real table and the real chart, on prepared deals that are not saved. */
export function LessonScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const words = useText(lessonWords);
  const { lesson: title } = useText(appWords);
  const loaded = useLoaded(async () => {
    const page = await loadPage(gameId);
    return { page, lesson: await loadPart(page.lesson) };
  });
  useEffect(() => wasLessonOffered.set(true), []);
  if (loaded && !loaded.lesson) return <Redirect to={routes.setup(gameId)} replace />;
  const leave = (
    <IconButton icon={X} label={words.leave} onClick={() => navigate(routes.setup(gameId))} />
  );
  return (
    <ScreenLayout alert={title} gameId={gameId} page={loaded?.page} tools={leave}>
      {loaded?.lesson && <Running page={loaded.page} lesson={loaded.lesson} />}
    </ScreenLayout>
  );
}
