import { useEffect, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { chartWords } from '../../chart/messages/menu.ts';
import { shownPath } from '../../chart/shownPath.ts';
import { showPicture } from '../../chart/size.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { useLoaded } from '../shell/loading.ts';
import { routes } from '../shell/routes.ts';
import type { GameAddress } from '../game/WithStoredGame.tsx';
import { pathWords } from './messages.ts';
import { PathButton, PathList, StartFold } from './PathList.tsx';
import {
  loadRecorded,
  momentsAlong,
  RECORDED_CHARTS,
  eventsOf,
  type Recorded,
  type RecordedPath,
} from './recorded.ts';

interface Chosen {
  readonly path: RecordedPath;
  /** Choosing a path again plays it again. */
  readonly turn: number;
}

type PathsProps = Recorded & Pick<GameAddress, 'gameId'>;

function RecordedPaths({ gameId, machine, covered, starts }: PathsProps): ReactNode {
  const words = useText(pathWords);
  const language = useLanguage();
  const opening = starts[0]?.paths[0]?.slice(0, 1) ?? [];
  const [chosen, setChosen] = useState<Chosen>({ path: opening, turn: 0 });
  useEffect(() => {
    const key = `${machine.id} ${chosen.turn}`;
    shownPath.set({ key, machine, covered, moments: momentsAlong(chosen.path) });
    return () => shownPath.set(null);
  }, [machine, covered, chosen]);

  function play(path: RecordedPath): void {
    setChosen({ path, turn: chosen.turn + 1 });
    showPicture();
  }

  return (
    <PathList
      {...{ gameId, machine, covered }}
      chart={machine.id}
      count={starts.flatMap(({ paths }) => paths).length}
      about={words.aboutRecorded}
    >
      {starts.map(({ name, paths }) => (
        <StartFold key={name.en} name={name[language]} count={paths.length}>
          {paths.map((path, place) => (
            <PathButton
              key={place}
              events={eventsOf(path)}
              aria-current={path === chosen.path}
              onClick={() => play(path)}
            />
          ))}
        </StartFold>
      ))}
    </PathList>
  );
}

/** The generated tests of a chart that has no board, whose id is in the address. */
export function RecordedScreen({ gameId, id }: GameAddress): ReactNode {
  const { tests } = useText(chartWords);
  const recorded = useLoaded(() => loadRecorded(id));
  if (!RECORDED_CHARTS.includes(id)) return <Redirect to={routes.paths(gameId)} replace />;
  return (
    <ScreenLayout title={tests} gameId={gameId}>
      {recorded && <RecordedPaths {...recorded} gameId={gameId} />}
    </ScreenLayout>
  );
}
