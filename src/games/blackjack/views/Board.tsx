import { memo, useId, useState, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { CardTable, Prompt, useStore, useText, type BoardProps } from 'spieltisch/react';
import { cellOf } from '../../../../machines/blackjack/advice/cells.ts';
import { HOLE } from '../../../../machines/blackjack/hand.ts';
import { endings } from '../../../../machines/blackjack/messages/log.ts';
import { activeHandOf, type Observation } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { CoachButton } from '../coach/CoachButton.tsx';
import { CoachLine } from '../coach/CoachLine.tsx';
import { counting as countingSetting } from '../coach/settings.ts';
import { useCorrection } from '../coach/useCorrection.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { Controls, deciderOf, GoOn, Recommended } from './Controls.tsx';
import { End, endingOf } from './End.tsx';
import { HandView } from './HandView.tsx';
import { Seats } from './Seats.tsx';
import { isFreshlyShuffled, Riffle, Shoe } from './Shoe.tsx';

type Props = BoardProps<Blackjack>;

/** From so many seats on, a small screen has no room for the print on the felt. */
const BUSY_SEATS = 3;

/** The payout and the dealer's rule, printed on the felt. */
const Print = memo(function Print({ rules }: Pick<Observation, 'rules'>): ReactNode {
  const words = useText(boardWords);
  const id = useId();
  const small = [
    words.dealerRule(rules.dealerHitsSoft17),
    rules.holeCard ? rules.insurance && words.insurancePays : words.noHoleCard,
  ];
  const lines = [
    { text: words.pays(rules.blackjackPays), path: 'M0 -6Q300 84 600 -6', className: styles.pays },
    {
      text: small.filter(Boolean).join(' · '),
      path: 'M-20 24Q300 120 620 24',
      className: styles.rule,
    },
  ];
  return (
    <svg
      className={styles.print}
      viewBox="0 0 600 90"
      role="img"
      aria-label={lines.map(({ text }) => text).join('. ')}
    >
      <path className={styles.band} d="M10 4Q300 94 590 4M0 40Q300 132 600 40" />
      {lines.map(({ text, path, className }, index) => (
        <text key={path} className={className}>
          <textPath href={`#${id}${index}`} startOffset="50%">
            {text}
          </textPath>
        </text>
      ))}
      {lines.map(({ path }, index) => (
        <path key={path} id={`${id}${index}`} d={path} fill="none" />
      ))}
    </svg>
  );
});

function Dealer({ seen, legal, allowsHints }: Props): ReactNode {
  const words = useText(boardWords);
  const current = cellOf(
    seen,
    legal.some(({ type }) => type === 'split'),
  );
  return (
    <div className={styles.dealer}>
      <div className={styles.round}>
        {allowsHints && <CoachButton isIcon rules={seen.rules} current={current} />}
        <p>{words.round(seen.round)}</p>
      </div>
      <section aria-label={words.dealer}>
        <HandView
          hand={seen.dealer}
          owner={`dealer ${seen.round}`}
          isOpen={false}
          turnsOver={seen.rules.holeCard ? HOLE : undefined}
        />
        {isFreshlyShuffled(seen) && <Riffle />}
      </section>
      <Shoe seen={seen} />
    </div>
  );
}

function usePrompt(props: Props): { name?: string; text: string } {
  const { seen, players } = props;
  const { prompts, total } = useText(boardWords);
  const { list } = useText(formats);
  const reasons = useText(endings);
  const { phase, active, online, deciding } = seen;
  const decider = deciderOf(props);
  const nameOf = (seat: number): string => players[seat]?.name ?? '';
  if (online && decider === undefined && (phase === 'betting' || phase === 'result')) {
    return deciding.length > 0
      ? { name: list(deciding.map(nameOf)), text: prompts.deciding }
      : { text: phase === 'betting' ? prompts.dealing : prompts.nextRound };
  }
  if (seen.ending) return { text: reasons[endingOf(props.log)] };
  const name = active ? nameOf(decider ?? active.seat) : undefined;
  if (phase === 'result' && seen.dealer.blackjack) return { text: prompts.dealerBlackjack };
  if (isFreshlyShuffled(seen)) return { name, text: prompts.shuffled };
  if (phase !== 'playersHands') return { name, text: prompts[phase ?? 'over'] };
  const hand = activeHandOf(seen);
  const ask = decider === undefined ? prompts.waiting : prompts.playersHands;
  return { name, text: hand ? ask(total(hand)) : '' };
}

/** Why nobody at this screen takes part, if the game goes on without them. */
function absenceOf({ seen, seats }: Props): 'left' | 'out' | 'sittingOut' | undefined {
  const statuses = seats.map((seat) => seen.seats[seat]?.status);
  if (seen.phase === null || statuses.includes('playing')) return undefined;
  return (['sittingOut', 'left', 'out'] as const).find((status) => statuses.includes(status));
}

function Play({ onGoOn, ...props }: Props & { readonly onGoOn?: () => void }): ReactNode {
  const { seen, players, seats, viewer, allowsHints } = props;
  const { gone } = useText(boardWords).prompts;
  const usual = usePrompt(props);
  const absence = absenceOf(props);
  const prompt = absence ? { text: gone[absence] } : usual;
  const notice = absence ? null : props.notice;
  const [correction, send] = useCorrection(props);
  const chosen = useStore(countingSetting);
  const counting = allowsHints && seen.shoe ? chosen : 'off';
  const controls = onGoOn ? <GoOn onClick={onGoOn} /> : <Controls {...props} send={send} />;
  return (
    <CardTable className={styles.board} seen={seen} data-busy={players.length >= BUSY_SEATS}>
      <Dealer {...props} />
      {correction || counting !== 'off' ? (
        <CoachLine {...{ seen, correction, counting }} />
      ) : (
        <Print rules={seen.rules} />
      )}
      <Seats own={seats} seen={seen} names={players.map(({ name }) => name)} />
      <Prompt className={styles.say} notice={notice} name={prompt.name}>
        {prompt.text}
      </Prompt>
      {viewer === 'omniscient' ? <Recommended {...props} /> : controls}
    </CardTable>
  );
}

/** The hand that took the last chips stays until the player goes on. */
export function Board(props: Props): ReactNode {
  const { seen, ending } = props;
  const [hasGoneOn, setGoneOn] = useState(false);
  const stays = seen.ending === 'noPlayersLeft' && seen.dealer.cards.length > 0 && !hasGoneOn;
  if (ending && !stays) return <End {...props} ending={ending} />;
  return <Play {...props} onGoOn={ending ? () => setGoneOn(true) : undefined} />;
}
