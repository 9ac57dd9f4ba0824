import { ArrowLeft } from 'lucide-react';
import { Activity, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { walk, type PathEvent } from '../../../machines/check/path.ts';
import type { Test } from '../../../machines/check/tests.ts';
import { loadPart, type Game } from '../../../machines/core/game.ts';
import type { Language } from '../../../machines/core/language.ts';
import type { Model } from '../../../machines/core/model.ts';
import { chartWords } from '../../chart/messages/menu.ts';
import { PlayButton, usePlayback } from '../../chart/Playback.tsx';
import { Layout } from '../../table/Layout.tsx';
import type { GamePage } from '../../table/page.ts';
import { StillBoard } from '../../table/StillBoard.tsx';
import { wordsOf } from '../../text/game-words.ts';
import { useCloseOnBack } from '../../ui/backButton.ts';
import { IconButton } from '../../ui/Button.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { loadPage, useLoaded } from '../shell/loading.ts';
import { PastLog } from '../replay/PastLog.tsx';
import { Stepper } from '../replay/Stepper.tsx';
import { useChartAtStart } from '../start/useChartAtStart.ts';
import { usePast } from '../replay/usePast.ts';
import { pathWords } from './messages.ts';
import { PathButton, PathList, StartFold } from './PathList.tsx';
import { usePaths, type Generated } from './usePaths.ts';

function nameEvent(event: PathEvent, game: Game, language: Language): string {
  const words = wordsOf(game, language);
  return event.text === undefined
    ? (words.gestures?.[event.type] ?? event.type)
    : words.move(event);
}

interface PlayerProps {
  readonly page: GamePage;
  readonly path: Test;
  readonly onClose: () => void;
}

/** Plays one path on the game's own board, with all cards open. */
function PathPlayer({ page, path, onClose }: PlayerProps): ReactNode {
  const { game } = page;
  const words = useText(pathWords);
  const language = useLanguage();
  const line = useMemo(() => walk(path), [path]);
  const last = line.length - 1;
  const first = path.leadUp;
  const playback = usePlayback(first, last);
  const { index } = playback;
  const shown = usePast(line, index);
  useCloseOnBack(onClose);

  const players = line[0]?.setup.players ?? [];
  const event = path.events[index - 1];
  const controls = (
    <Stepper index={index} last={last} onChange={playback.show}>
      <PlayButton {...playback} />
      <IconButton icon={ArrowLeft} label={words.allPaths} onClick={onClose} />
    </Stepper>
  );
  return (
    <Layout
      below={controls}
      side={<PastLog {...{ game, players }} log={shown.log} story={page.story} />}
    >
      <StillBoard
        {...shown}
        {...{ page, players }}
        caption={event ? nameEvent(event, game, language) : words.tableOf(path.players)}
        captionSeat={event?.seat}
      />
    </Layout>
  );
}

interface ListProps extends Generated {
  readonly game: Game;
  readonly onChoose: (path: Test, button: HTMLElement) => void;
}

function GamePaths({ game, paths, covered, isDone, onChoose }: ListProps): ReactNode {
  const words = useText(pathWords);
  const language = useLanguage();
  useChartAtStart(game, covered);
  function labelOf({ events, leadUp, players }: Test): string[] {
    const names = events.slice(leadUp).map((event) => nameEvent(event, game, language));
    if (names.length === 0) return [words.tableOf(players)];
    return leadUp > 0 ? ['…', ...names] : names;
  }
  const groups = [...new Set(paths.map(({ state }) => state))];
  return (
    <PathList
      gameId={game.id}
      machine={game.machine}
      covered={covered}
      count={isDone ? paths.length : undefined}
      about={words.about}
    >
      {groups.map((name) => {
        const own = paths.filter(({ state }) => state === name);
        return (
          <StartFold
            key={name}
            name={words.inState((name || game.id).replaceAll('.', ' › '))}
            count={own.length}
          >
            {own.map((path, place) => (
              <PathButton
                key={place}
                events={labelOf(path)}
                onClick={({ currentTarget }) => onChoose(path, currentTarget)}
              />
            ))}
          </StartFold>
        );
      })}
    </PathList>
  );
}

interface PathsProps {
  readonly page: GamePage;
  readonly model: Model | undefined;
}

function Paths({ page, model }: PathsProps): ReactNode {
  const generated = usePaths(page.game, model);
  const [path, setPath] = useState<Test>();
  const chosen = useRef<HTMLElement>(null);
  function play(next: Test, button: HTMLElement): void {
    chosen.current = button;
    setPath(next);
  }
  useEffect(() => {
    if (!path) chosen.current?.focus();
  }, [path]);
  return (
    <>
      <Activity mode={path ? 'hidden' : 'visible'}>
        <GamePaths {...generated} game={page.game} onChoose={play} />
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
    <ScreenLayout title={tests} gameId={gameId}>
      {loaded && <Paths {...loaded} />}
    </ScreenLayout>
  );
}
