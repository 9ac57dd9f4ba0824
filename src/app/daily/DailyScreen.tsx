import { Check, Play, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Game } from '../../../machines/core/game.ts';
import { titleOf } from '../../catalog/list.ts';
import { Button } from '../../ui/Button.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { offerFocus } from '../../ui/focus.ts';
import { ownerAgainst } from '../../ui/players.ts';
import { profile } from '../../ui/profile.ts';
import { useLanguage, useText } from '../../ui/settings.ts';
import { share, type ShareOutcome } from '../../ui/share.ts';
import { useStore } from '../../ui/store.ts';
import { ScreenLayout } from '../shell/ScreenLayout.tsx';
import { usePage } from '../shell/loading.ts';
import { appWords } from '../shell/messages.ts';
import { Panel } from '../shell/Panel.tsx';
import { routes } from '../shell/routes.ts';
import { ReadFailure } from '../saved/StorageState.tsx';
import { startGame } from '../start/startGame.ts';
import { useSavedGames } from '../storage/useSavedGames.ts';
import { useChartAtStart } from '../start/useChartAtStart.ts';
import styles from './daily.module.css';
import { outcomeOf, seedFor, streakOn, type Results } from './days.ts';
import { dailyWords } from './messages.ts';
import { noteBegun } from './results.ts';
import { useToday } from './useToday.ts';
import { Week, weekUpTo } from './Week.tsx';

interface DayProps {
  readonly game: Game;
  readonly day: string;
  readonly results: Results;
}

/** The shared text names no card, so it spoils nothing. */
function Result({ game, day, results, isMain }: DayProps & { isMain: boolean }): ReactNode {
  const words = useText(dailyWords);
  const name = titleOf(game.id, useLanguage());
  const [outcome, setOutcome] = useState<ShareOutcome>();
  const score = results[day];
  if (!score) return null;
  const verdict = `${words.outcomes[outcomeOf(score)]} ${score.join(':')}`;
  const text = `${name} ${day} · ${verdict} · ${words.days(streakOn(results, day))}`;
  const isCopied = outcome === 'copied';
  return (
    <>
      <p className={styles.line}>{text}</p>
      <Button
        ref={isMain ? offerFocus : undefined}
        tone={isMain ? 'accent' : 'plain'}
        icon={isCopied ? Check : Share2}
        onClick={() => void share({ text }).then(setOutcome)}
      >
        <span aria-live="polite">{isCopied ? words.copied : words.share}</span>
      </Button>
      {outcome === 'failed' && <Complaint>{words.notShared}</Complaint>}
    </>
  );
}

function begin({ game, day, results }: DayProps): void {
  const details = day in results ? { practice: true } : { daily: day };
  noteBegun(game.id, day);
  startGame(game, { players: ownerAgainst('hard') }, details, seedFor(day));
}

function Start(props: DayProps): ReactNode {
  const { game, day, results } = props;
  const words = useText(dailyWords);
  const savedGames = useSavedGames();
  const begun = savedGames?.games.find(
    ({ game: id, daily, over, isPlayedHere }) =>
      id === game.id && daily === day && isPlayedHere && !over,
  );
  const isSecondTry = savedGames !== null && !begun && day in results;
  if (isSecondTry && savedGames.hasFailed) return <ReadFailure />;
  const label = isSecondTry ? words.practise : words.play;
  return (
    <>
      <p className={styles.explanation}>{isSecondTry ? words.secondTry : words.explanation}</p>
      <Button
        ref={savedGames && offerFocus}
        tone="accent"
        icon={Play}
        disabled={!savedGames}
        onClick={() => (begun ? navigate(routes.table(begun.game, begun.id)) : begin(props))}
      >
        {begun ? words.goOn : label}
      </Button>
    </>
  );
}

function Figures({ day, results }: DayProps): ReactNode {
  const words = useText(dailyWords);
  const outcomes = Object.values(results).flatMap((score) => (score ? outcomeOf(score) : []));
  const figures = [
    [words.streak, streakOn(results, day)],
    [words.played, outcomes.length],
    [words.won, outcomes.filter((outcome) => outcome === 'won').length],
  ] as const;
  return (
    <dl className={styles.figures}>
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DailyScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const words = useText(dailyWords);
  const { daily } = useText(appWords);
  const page = usePage(gameId);
  const results = useStore(profile).days[gameId] ?? {};
  const day = useToday();
  const [picked, pick] = useState<string>();
  useChartAtStart(page?.game);
  if (!page) return <ScreenLayout gameId={gameId} />;
  if (!page.hasDailyDeal) return <Redirect to={routes.setup(gameId)} replace />;
  const { game } = page;

  // Yesterday's result may be only minutes old.
  const shown = picked ?? weekUpTo(day).findLast((each) => results[each]);
  const isDone = Boolean(results[day]);
  return (
    <ScreenLayout page={page}>
      <Panel title={daily} emblem={<page.Emblem game={game} />}>
        {!isDone && <Start {...{ game, day, results }} />}
        {shown !== undefined && (
          <Result key={shown} {...{ game, results }} day={shown} isMain={isDone} />
        )}
        {isDone && <Note>{words.tomorrow}</Note>}
        <Week results={results} today={day} chosen={shown} onChoose={pick} />
        <Figures {...{ game, day, results }} />
      </Panel>
    </ScreenLayout>
  );
}
