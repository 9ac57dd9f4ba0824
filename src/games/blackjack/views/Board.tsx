import { useState, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import { CardTable, Prompt, Trailing, useStore, useText, type BoardProps } from 'spieltisch/react';
import { endings } from '../../../../machines/blackjack/messages/log.ts';
import { activeHandOf } from '../../../../machines/blackjack/observation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { CoachLine } from '../coach/CoachLine.tsx';
import { counting as countingSetting } from '../coach/settings.ts';
import { useCorrection } from '../coach/useCorrection.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { Controls, deciderOf, GoOn, Recommended } from './Controls.tsx';
import { Dealer } from './Dealer.tsx';
import { End, endingOf } from './End.tsx';
import { FeltText } from './FeltText.tsx';
import { Seats } from './Seats.tsx';
import { isFreshlyShuffled } from './Shoe.tsx';

type Props = BoardProps<Blackjack>;

/** From so many seats on, a small screen has no room for the text on the felt. */
const CROWDED_FROM = 3;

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
  const { seen, legal, players, seats, viewer, allowsHints } = props;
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
    <CardTable
      className={styles.board}
      {...{ seen, legal }}
      data-crowded={players.length >= CROWDED_FROM}
    >
      <Dealer {...props} />
      {correction || counting !== 'off' ? (
        <CoachLine {...{ seen, correction, counting }} />
      ) : (
        <FeltText rules={seen.rules} />
      )}
      <Seats own={seats} seen={seen} names={players.map(({ name }) => name)} />
      <Prompt className={styles.prompt} notice={notice} name={prompt.name}>
        {prompt.text}
      </Prompt>
      <Trailing isOff={legal.length > 0}>
        {viewer === 'omniscient' ? <Recommended {...props} /> : controls}
      </Trailing>
    </CardTable>
  );
}

/** After the last chips are lost, that hand stays on the table until the player asks for the result. */
export function Board(props: Props): ReactNode {
  const { seen, ending } = props;
  const [hasGoneOn, setGoneOn] = useState(false);
  const stays = seen.ending === 'noPlayersLeft' && seen.dealer.cards.length > 0 && !hasGoneOn;
  if (ending && !stays) return <End {...props} ending={ending} />;
  return <Play {...props} onGoOn={ending ? () => setGoneOn(true) : undefined} />;
}
