import { ChartLine, Repeat } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Redirect } from 'wouter';
import { withoutImport } from '../../../machines/core/files.ts';
import { hasTag, toMove } from '../../../machines/core/game.ts';
import { present } from '../../../machines/core/result.ts';
import { watched } from '../../chart/watched.ts';
import { Layout } from '../../table/Layout.tsx';
import { namesOf } from '../../text/names.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Log } from '../../ui/Log.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { Frame } from '../Frame.tsx';
import { routes } from '../routes.ts';
import { startGame } from '../start.ts';
import { Stored, type Address, type StoredGame } from '../Stored.tsx';
import { extend, type Moment } from './judging.ts';
import { replayWords } from './messages.ts';
import { ReviewDialog } from './ReviewDialog.tsx';
import { Stepper } from './Stepper.tsx';
import { useReview } from './useReview.ts';

interface ReplayProps {
  readonly game: StoredGame;
  readonly moments: readonly Moment[];
}

function ignore(): void {}

function Replay({ game, moments }: ReplayProps): ReactNode {
  const { kit, match, page, title } = game;
  const words = useText(replayWords);
  const language = useLanguage();
  const [index, setIndex] = useState(0);
  const [isReviewOpen, setReviewOpen] = useState(false);
  const review = useReview(match, moments);

  const { snapshot, logLength } = present(moments[index], 'a moment');
  const names = namesOf(match.setup.players, language);
  const seen = useMemo(() => kit.game.observe(snapshot, 'omniscient'), [kit, snapshot]);
  const log = useMemo(() => match.log.slice(0, logLength), [match, logLength]);

  useEffect(() => {
    watched.set({
      match,
      trail: [{ event: { type: 'replay' }, transitions: [], snapshot, logLength }],
    });
  }, [match, snapshot, logLength]);

  const openReview = (): void => {
    review.run();
    setReviewOpen(true);
  };
  const show = (target: number): void => {
    setIndex(target);
    setReviewOpen(false);
  };
  const playAgain = (): void => startGame(kit.game, withoutImport(match.setup), match.seed);
  const stepper = (
    <Stepper index={index} last={moments.length - 1} onChange={setIndex}>
      <Button tone="accent" icon={ChartLine} onClick={openReview}>
        {words.review}
      </Button>
    </Stepper>
  );
  const tools = <IconButton icon={Repeat} label={words.sameDeal} onClick={playAgain} />;

  return (
    <Frame title={title} gameId={kit.game.id} page={page} opened={game} tools={tools}>
      <Layout
        side={<Log entries={log} word={(entry) => kit.words[language].entry(entry, names)} />}
        below={stepper}
      >
        <page.Board
          seen={seen}
          legal={[]}
          log={log}
          players={names.map((name) => ({ name }))}
          viewer="omniscient"
          mover={toMove(kit.game, snapshot)}
          send={ignore}
          notice={{ text: words.moveOf(index, moments.length - 1), isRefusal: false }}
          dismissNotice={ignore}
          hint={review.judgements[index]?.advice ?? null}
          ending={null}
        />
      </Layout>
      {isReviewOpen && (
        <ReviewDialog
          {...{ game, moments, review, index }}
          onShow={show}
          onClose={() => setReviewOpen(false)}
        />
      )}
    </Frame>
  );
}

/** Steps through a finished game with all cards shown. An unfinished one keeps its secrets. */
export function ReplayScreen({ gameId, id }: Address): ReactNode {
  const [moments] = useState<Moment[]>([]);
  return (
    <Stored gameId={gameId} id={id} visit={(match) => extend(moments, match)}>
      {(game) =>
        hasTag(game.match.snapshot, 'over') ? (
          <Replay game={game} moments={moments} />
        ) : (
          <Redirect to={routes.table(gameId, id)} replace />
        )
      }
    </Stored>
  );
}
