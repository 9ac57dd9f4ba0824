import { RotateCw } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { EventObject } from 'xstate';
import { toMove } from '../../machines/core/game.ts';
import { isComputer } from '../../machines/core/people.ts';
import type { Kit } from '../games/kit.ts';
import type { GamePage } from '../games/page.ts';
import type { Language } from '../text/language.ts';
import { nameMove } from '../text/moves.ts';
import { namesOf, shorten } from '../text/names.ts';
import { explain } from '../text/problems.ts';
import { Banner } from '../ui/Banner.tsx';
import { Button } from '../ui/Button.tsx';
import { loosenFocus } from '../ui/focus.ts';
import { useKeys } from '../ui/keys.ts';
import { Log } from '../ui/Log.tsx';
import type { Notice } from '../ui/Prompt.tsx';
import type { Ending } from '../ui/Result.tsx';
import { useLanguage } from '../ui/settings.ts';
import { Trailing } from '../ui/Trailing.tsx';
import { TableClock } from './ClockFace.tsx';
import { Cover, Coverable } from './Cover.tsx';
import { Hint } from './Hint.tsx';
import { Layout } from './Layout.tsx';
import type { TableSnapshot } from './machine.ts';
import { tableWords } from './messages.ts';
import { shownStep } from './stage.ts';
import { adviceOf } from './useAdvice.ts';
import { useSounds } from './useSounds.ts';
import type { RunningTable } from './useTable.ts';

interface TableProps {
  readonly kit: Kit;
  readonly page: GamePage;
  readonly table: RunningTable;
  readonly ending: Ending;
}

function noticeOf(state: TableSnapshot, kit: Kit, language: Language): Notice | null {
  const { refusal, match } = state.context;
  const words = tableWords[language];
  if (refusal) return { text: explain(refusal, language, kit), isRefusal: true };
  if (state.matches('paused')) return { text: words.paused, isRefusal: false };
  const isMoverThinking = state.hasTag('thinking') && isComputer(match, match.toMove);
  return isMoverThinking ? { text: words.thinking, isRefusal: false } : null;
}

/** Shows the step that the table has come to, as its viewer may see it. */
export function Table({ kit, page, table, ending }: TableProps): ReactNode {
  const { state, send, legal, hint, askHint } = table;
  const { match, viewer, clock } = state.context;
  const { snapshot, logLength } = shownStep(state.context);
  const language = useLanguage();
  const words = tableWords[language];
  const gameWords = kit.words[language];

  const names = useMemo(() => namesOf(match.setup.players, language), [match, language]);
  const seen = useMemo(() => kit.game.observe(snapshot, viewer), [kit, snapshot, viewer]);
  const log = useMemo(() => match.log.slice(0, logLength), [match, logLength]);
  const word = useCallback(
    (entry: EventObject) => gameWords.entry(entry, names),
    [gameWords, names],
  );
  const mover = toMove(kit.game, snapshot);
  const isCovered = state.matches('covered');
  const skip = state.hasTag('skippable') ? () => send({ type: 'skip' }) : undefined;

  function act(deed: string | EventObject): void {
    loosenFocus();
    send(
      typeof deed === 'string' ? { type: 'play', move: deed } : { type: 'gesture', gesture: deed },
    );
  }

  function uncover(): void {
    loosenFocus();
    send({ type: 'uncover' });
  }

  useSounds(page, state);
  useKeys({ enter: skip, ' ': skip });

  const side = (
    <>
      {hint && askHint && (
        <Hint
          asked={hint}
          gameWords={gameWords}
          nameMove={(move) => nameMove(kit, snapshot, move, language)}
          onRetry={askHint}
        />
      )}
      <Trailing>
        <Log entries={log} word={word} />
      </Trailing>
    </>
  );

  return (
    <Layout side={side} isOpen={state.matches('personsTurn')} onSkip={skip}>
      <Coverable isCovered={isCovered}>
        <TableClock value={clock}>
          <page.Board
            seen={seen}
            legal={legal}
            log={log}
            players={match.setup.players.map(({ bot }, seat) => ({
              name: shorten(names[seat] ?? ''),
              bot,
            }))}
            viewer={viewer}
            mover={mover}
            send={act}
            notice={noticeOf(state, kit, language)}
            dismissNotice={() => send({ type: 'dismiss' })}
            hint={adviceOf(hint)}
            ending={state.matches('over') ? ending : null}
          />
        </TableClock>
      </Coverable>
      {isCovered && (
        <Cover
          name={names[mover ?? 0] ?? ''}
          recap={match.recap.map((entry) => gameWords.entry(entry, names.map(shorten)))}
          isReady={state.matches({ covered: 'ready' })}
          onUncover={uncover}
        />
      )}
      {state.matches({ computersTurn: 'failed' }) && (
        <Banner text={words.computerFailed}>
          <Button tone="accent" icon={RotateCw} onClick={() => send({ type: 'retry' })}>
            {words.retry}
          </Button>
        </Banner>
      )}
    </Layout>
  );
}
