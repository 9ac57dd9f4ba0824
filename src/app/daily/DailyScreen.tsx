import { Check, Equal, Play, Share2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import type { Kit } from '../../games/kit.ts';
import { titleOf } from '../../games/titles.ts';
import { withDefaultNames } from '../../text/names.ts';
import { Button } from '../../ui/Button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { Note } from '../../ui/Fields.tsx';
import { offerFocus } from '../../ui/focus.ts';
import { ownName } from '../../ui/players.ts';
import { profile } from '../../ui/profile.ts';
import { language, useLanguage, useText } from '../../ui/settings.ts';
import { useStore } from '../../ui/store.ts';
import { Frame } from '../Frame.tsx';
import { useGame } from '../loading.ts';
import { appWords } from '../messages.ts';
import { Panel } from '../Panel.tsx';
import { routes } from '../routes.ts';
import { startGame } from '../start.ts';
import { useLibrary } from '../storage/useLibrary.ts';
import styles from './daily.module.css';
import {
  daysBefore,
  idFor,
  outcomeOf,
  seedFor,
  streakOn,
  today,
  type Results,
  type Score,
} from './days.ts';
import { dailyWords } from './messages.ts';
import { noteBegun } from './results.ts';

const WEEK = [6, 5, 4, 3, 2, 1, 0];
const SIGNS = { won: Check, lost: X, drawn: Equal };

function Week({ results, day }: { readonly results: Results; readonly day: string }): ReactNode {
  const words = useText(dailyWords);
  const weekdays = new Intl.DateTimeFormat(useLanguage(), { weekday: 'short', timeZone: 'UTC' });
  return (
    <ol className={styles.week} aria-label={words.week}>
      {WEEK.map((ago) => daysBefore(day, ago)).map((each) => {
        const score = results[each];
        const outcome = score && outcomeOf(score);
        const Sign = outcome && SIGNS[outcome];
        return (
          <li key={each} data-outcome={outcome ?? undefined} aria-current={each === day && 'date'}>
            {weekdays.format(Date.parse(each))}
            <span role="img" aria-label={outcome ? words.outcomes[outcome] : words.notPlayed}>
              {Sign && <Sign />}
            </span>
            <small>{score?.join(':')}</small>
          </li>
        );
      })}
    </ol>
  );
}

interface TodayProps {
  readonly kit: Kit;
  readonly day: string;
  readonly streak: number;
}

/** The line names no card, so it spoils nothing. */
function Result({ kit, day, streak, score }: TodayProps & { readonly score: Score }): ReactNode {
  const words = useText(dailyWords);
  const { name } = titleOf(kit.game.id)[useLanguage()];
  const [isCopied, setCopied] = useState(false);
  const text = `${name} ${day} · ${words.outcomes[outcomeOf(score)]} ${score.join(':')} · ${words.days(streak)}`;
  function share(): void {
    // Closing the share sheet rejects.
    if ('share' in navigator) navigator.share({ text }).catch(() => undefined);
    else setCopied(copyText(text));
  }
  return (
    <>
      <p className={styles.line}>{text}</p>
      <Button ref={offerFocus} tone="accent" icon={isCopied ? Check : Share2} onClick={share}>
        <span aria-live="polite">{isCopied ? words.copied : words.share}</span>
      </Button>
      <Note>{words.tomorrow}</Note>
    </>
  );
}

function Start({ kit, day }: TodayProps): ReactNode {
  const words = useText(dailyWords);
  const { game } = kit;
  const id = idFor(game.id, day);
  const library = useLibrary();
  const isBegun = library?.games.some((stored) => stored.id === id);
  function play(): void {
    if (isBegun) return navigate(routes.table(game.id, id));
    const players = withDefaultNames(
      [{ name: ownName.get() }, { name: '', bot: 'hard' }],
      language.get(),
    );
    noteBegun(game.id, day);
    startGame(kit, v.parse(game.setupSchema, { players }), seedFor(day), id);
  }
  return (
    <>
      <p className={styles.explanation}>{words.explanation}</p>
      <Button
        ref={library && offerFocus}
        tone="accent"
        icon={Play}
        disabled={!library}
        onClick={play}
      >
        {isBegun ? words.goOn : words.play}
      </Button>
    </>
  );
}

export function DailyScreen({ gameId }: { readonly gameId: string }): ReactNode {
  const words = useText(dailyWords);
  const { daily } = useText(appWords);
  const { name } = titleOf(gameId)[useLanguage()];
  const { kit, page } = useGame(gameId) ?? {};
  const results = useStore(profile).days[gameId] ?? {};
  const [day] = useState(today);
  if (!kit || !page) return <Frame title={name} gameId={gameId} />;
  if (!kit.hasDailyDeal) return <Redirect to={routes.setup(gameId)} replace />;

  const score = results[day];
  const streak = streakOn(results, day);
  const outcomes = Object.values(results).flatMap((each) => (each ? outcomeOf(each) : []));
  const figures = [
    [words.streak, streak],
    [words.played, outcomes.length],
    [words.won, outcomes.filter((outcome) => outcome === 'won').length],
  ] as const;
  return (
    <Frame title={name} gameId={gameId} page={page}>
      <Panel title={daily} emblem={page.Emblem && <page.Emblem />}>
        {score ? <Result {...{ kit, day, streak, score }} /> : <Start {...{ kit, day, streak }} />}
        <Week results={results} day={day} />
        <dl className={styles.figures}>
          {figures.map(([label, figure]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      </Panel>
    </Frame>
  );
}
