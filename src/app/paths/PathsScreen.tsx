import { ArrowLeft, Pause, Play, Workflow } from 'lucide-react';
import { Activity, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { descendantsOf, nameOf, pathOf, transitionsOf } from '../../../machines/core/chart.ts';
import { loadPart, type Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import { beforeStart } from '../../../machines/core/match.ts';
import { walk, type Model, type Path, type PathEvent } from '../../../machines/core/paths.ts';
import { chartWords } from '../../chart/messages/menu.ts';
import { isDiagramOpen } from '../../chart/switches.ts';
import { watchMoment } from '../../chart/watched.ts';
import { Layout } from '../../table/Layout.tsx';
import { Log } from '../../table/Log.tsx';
import type { GamePage } from '../../table/page.ts';
import { Still } from '../../table/Still.tsx';
import { wordsOf } from '../../text/game-words.ts';
import { namesOf, shortNamesOf } from '../../text/names.ts';
import { useCloseOnBack } from '../../ui/back.ts';
import { People } from '../../ui/Avatar.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Fold, Note } from '../../ui/Fields.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { GameTabs } from '../GameTabs.tsx';
import { loadPage, useLoaded } from '../loading.ts';
import { Stepper } from '../replay/Stepper.tsx';
import { routes } from '../routes.ts';
import { usePast } from '../usePast.ts';
import { pathWords } from './messages.ts';
import styles from './paths.module.css';
import { usePaths, type Generated } from './usePaths.ts';

const EVENT_MS = 1200;

function nameEvent(event: PathEvent, game: Game, language: Language): string {
  const words = wordsOf(game, language);
  return event.text === undefined
    ? (words.gestures?.[event.type] ?? event.type)
    : words.move(event);
}

interface PlayerProps {
  readonly page: GamePage;
  readonly path: Path;
  readonly onClose: () => void;
}

/** Plays one path on the game's own board, with all cards open. */
function PathPlayer({ page, path, onClose }: PlayerProps): ReactNode {
  const { game } = page;
  const words = useText(pathWords);
  const language = useLanguage();
  const line = useMemo(() => walk(path), [path]);
  const last = line.length - 1;
  const first = last - path.events.length;
  const [index, setIndex] = useState(first);
  const [isPaused, setPaused] = useState(false);
  const isPlaying = !isPaused && index < last;
  const shown = usePast(line, index);
  useCloseOnBack(onClose);
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setIndex(index + 1), EVENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, index]);

  function toggle(): void {
    setPaused(isPlaying);
    if (index === last) setIndex(first);
  }
  function show(target: number): void {
    setPaused(true);
    setIndex(target);
  }

  const players = line[0]?.setup.players ?? [];
  const event = path.events[index - first - 1];
  const controls = (
    <Stepper index={index} last={last} onChange={show}>
      <IconButton
        tone="accent"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? words.pause : words.play}
        onClick={toggle}
      />
      <IconButton icon={ArrowLeft} label={words.allPaths} onClick={onClose} />
    </Stepper>
  );
  return (
    <Layout
      below={controls}
      side={
        <People names={shortNamesOf(players, language)}>
          <Log
            entries={shown.log}
            names={namesOf(players, language)}
            gameWords={wordsOf(game, language)}
            story={page.story}
          />
        </People>
      }
    >
      <Still
        {...shown}
        {...{ page, players }}
        caption={event ? nameEvent(event, game, language) : path.start.name[language]}
        captionSeat={event?.seat}
      />
    </Layout>
  );
}

interface ListProps extends Generated {
  readonly game: Game;
  readonly onChoose: (path: Path, button: HTMLElement) => void;
}

function PathList({ game, paths, covered, isDone, onChoose }: ListProps): ReactNode {
  const words = useText(pathWords);
  const language = useLanguage();
  useEffect(
    () => watchMoment({ game, snapshot: beforeStart(game) }, game, covered),
    [game, covered],
  );
  const share = (names: readonly string[]): string =>
    words.of(names.filter((name) => covered.has(name)).length, names.length);
  const coverage = words.coverage(
    paths.length,
    share(descendantsOf(game.machine.root).map(pathOf)),
    share(transitionsOf(game.machine).map(nameOf)),
  );
  const groups = [...new Set(paths.map(({ start }) => start.name[language]))];
  return (
    <div className={styles.list} data-scrolls>
      <GameTabs current={game.id} routeOf={routes.paths} />
      <h2 aria-live="polite">{isDone ? coverage : words.generating}</h2>
      <Note>{words.about}</Note>
      <Button icon={Workflow} onClick={() => isDiagramOpen.set(true)}>
        {words.onDiagram}
      </Button>
      {groups.map((name) => {
        const own = paths.filter(({ start }) => start.name[language] === name);
        return (
          <Fold key={name} title={name} gist={words.count(own.length)}>
            {own.map((path, place) => (
              <button
                key={place}
                type="button"
                className={styles.path}
                onClick={({ currentTarget }) => onChoose(path, currentTarget)}
              >
                <Play aria-hidden />
                {path.events.map((event) => nameEvent(event, game, language)).join(' → ') ||
                  words.noEvent}
              </button>
            ))}
          </Fold>
        );
      })}
    </div>
  );
}

interface PathsProps {
  readonly page: GamePage;
  readonly model: Model | undefined;
}

function Paths({ page, model }: PathsProps): ReactNode {
  const generated = usePaths(page.game, model);
  const [path, setPath] = useState<Path>();
  const chosen = useRef<HTMLElement>(null);
  function play(next: Path, button: HTMLElement): void {
    chosen.current = button;
    setPath(next);
  }
  useEffect(() => {
    if (!path) chosen.current?.focus();
  }, [path]);
  return (
    <>
      <Activity mode={path ? 'hidden' : 'visible'}>
        <PathList {...generated} game={page.game} onChoose={play} />
      </Activity>
      {path && <PathPlayer page={page} path={path} onClose={() => setPath(undefined)} />}
    </>
  );
}

export function PathsScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const { tests } = useText(chartWords);
  const loaded = useLoaded(async () => {
    const page = await loadPage(gameId);
    return { page, model: await loadPart(page.game.model) };
  });
  return (
    <Frame title={tests} gameId={gameId}>
      {loaded && <Paths {...loaded} />}
    </Frame>
  );
}
