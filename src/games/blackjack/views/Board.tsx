import { memo, useId, type ReactNode } from 'react';
import type { Blackjack } from '../../../../machines/blackjack/game.ts';
import { HOLE, type Observation } from '../../../../machines/blackjack/observation.ts';
import { Card } from '../../../ui/Card.tsx';
import { Prompt } from '../../../ui/Prompt.tsx';
import { useText } from '../../../ui/settings.ts';
import { Travel } from '../../../ui/Travel.tsx';
import type { BoardProps } from '../../page.ts';
import { boardWords } from '../messages/board.ts';
import styles from './Board.module.css';
import { Controls } from './Controls.tsx';
import { End } from './End.tsx';
import { HandView } from './HandView.tsx';
import { Seats } from './Seats.tsx';

type Props = BoardProps<Blackjack>;

/** The payout and the dealer's rule, printed on the felt. */
const Print = memo(function Print({ rules }: Pick<Observation, 'rules'>): ReactNode {
  const words = useText(boardWords);
  const id = useId();
  const small = [words.dealerRule(rules.dealerHitsSoft17), rules.insurance && words.insurancePays];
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

function Dealer({ seen }: Pick<Props, 'seen'>): ReactNode {
  const words = useText(boardWords);
  return (
    <div className={styles.dealer}>
      <p className={styles.round}>{words.round(seen.round)}</p>
      <section aria-label={words.dealer}>
        <HandView
          hand={seen.dealer}
          owner={`dealer ${seen.round}`}
          isOpen={false}
          turnsOver={HOLE}
        />
      </section>
      <Card card={null} className={styles.shoe} data-anchor="shoe" aria-hidden />
    </div>
  );
}

function usePrompt({ seen, legal, players }: Props): { name?: string; text: string } {
  const { prompts, total } = useText(boardWords);
  const { phase, active } = seen;
  const name = active ? players[active.seat]?.name : undefined;
  if (phase === 'result' && seen.dealer.blackjack) return { text: prompts.dealerBlackjack };
  if (phase !== 'playersHands') return { name, text: prompts[phase ?? 'over'] };
  const hand = seen.seats[active?.seat ?? 0]?.hands[active?.hand ?? 0];
  const ask = legal.length > 0 ? prompts.playersHands : prompts.waiting;
  return { name, text: hand ? ask(total(hand)) : '' };
}

function Play(props: Props): ReactNode {
  const { seen, players, notice, viewer } = props;
  const prompt = usePrompt(props);
  return (
    <Travel className={styles.board} watch={seen}>
      <Dealer seen={seen} />
      <Print rules={seen.rules} />
      <Seats seen={seen} names={players.map(({ name }) => name)} />
      <Prompt className={styles.say} notice={notice} name={prompt.name}>
        {prompt.text}
      </Prompt>
      {viewer !== 'omniscient' && <Controls {...props} />}
    </Travel>
  );
}

export function Board(props: Props): ReactNode {
  return props.ending ? <End {...props} ending={props.ending} /> : <Play {...props} />;
}
