import { Check, Play, Share2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Kit } from '../../games/kit.ts';
import { titleOf } from '../../games/titles.ts';
import { withDefaultNames } from '../../text/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Complaint, Note } from '../../ui/Fields.tsx';
import { offerFocus } from '../../ui/focus.ts';
import { ownName } from '../../ui/players.ts';
import { profile } from '../../ui/profile.ts';
import { language, useLanguage, useText } from '../../ui/settings.ts';
import { share, type ShareOutcome } from '../../ui/share.ts';
import { useStore } from '../../ui/store.ts';
import { Frame } from '../Frame.tsx';
import { useGame } from '../loading.ts';
import { appWords } from '../messages.ts';
import { Panel } from '../Panel.tsx';
import { routes } from '../routes.ts';
import { ReadFailure } from '../saved/StorageState.tsx';
import { startGame } from '../start.ts';
import { useLibrary } from '../storage/useLibrary.ts';
import styles from './daily.module.css';
import { outcomeOf, seedFor, streakOn, type Results } from './days.ts';
import { dailyWords } from './messages.ts';
import { noteBegun } from './results.ts';
import { useToday } from './useToday.ts';
import { Week, weekUpTo } from './Week.tsx';

interface DayProps {
  readonly kit: Kit;
  readonly day: string;
  readonly results: Results;
}

/** The line names no card, so it spoils nothing. */
function Result({ kit, day, results, isMain }: DayProps & { readonly isMain: boolean }): ReactNode {
  const words = useText(dailyWords);
  const { name } = titleOf(kit.game.id)[useLanguage()];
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

function begin({ kit, day, results }: DayProps): void {
  const { game } = kit;
  const players = withDefaultNames(
    [{ name: ownName.get() }, { name: '', bot: 'hard' }],
    language.get(),
  );
  const details = day in results ? { practice: true } : { daily: day };
  noteBegun(game.id, day);
  startGame(kit, v.parse(game.setupSchema, { players }), details, seedFor(day));
}

function Start(props: DayProps): ReactNode {
  const { kit, day, results } = props;
  const words = useText(dailyWords);
  const library = useLibrary();
  const begun = library?.games.find(
    ({ game, daily, over, isPlayedHere }) =>
      game === kit.game.id && daily === day && isPlayedHere && !over,
  );
  const isSecondTry = library !== null && !begun && day in results;
  if (isSecondTry && library.hasFailed) return <ReadFailure />;
  const label = isSecondTry ? words.practise : words.play;
  return (
    <>
      <p className={styles.explanation}>{isSecondTry ? words.secondTry : words.explanation}</p>
      <Button
        ref={library && offerFocus}
        tone="accent"
        icon={Play}
        disabled={!library}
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
  const { name } = titleOf(gameId)[useLanguage()];
  const { kit, page } = useGame(gameId) ?? {};
  const results = useStore(profile).days[gameId] ?? {};
  const day = useToday();
  const [picked, pick] = useState<string>();
  if (!kit || !page) return <Frame title={name} gameId={gameId} />;
  if (!kit.hasDailyDeal) return <Redirect to={routes.setup(gameId)} replace />;

  // Yesterday's result may be only minutes old.
  const shown = picked ?? weekUpTo(day).findLast((each) => results[each]);
  const isDone = Boolean(results[day]);
  return (
    <Frame title={name} gameId={gameId} page={page}>
      <Panel title={daily} emblem={page.Emblem && <page.Emblem />}>
        {!isDone && <Start {...{ kit, day, results }} />}
        {shown !== undefined && (
          <Result key={shown} {...{ kit, results }} day={shown} isMain={isDone} />
        )}
        {isDone && <Note>{words.tomorrow}</Note>}
        <Week results={results} today={day} chosen={shown} onChoose={pick} />
        <Figures {...{ kit, day, results }} />
      </Panel>
    </Frame>
  );
}
