import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card, Equation, Section, useText } from 'spieltisch/react';
import { count } from '../../../../machines/blackjack/hand.ts';
import { boardWords } from '../messages/board.ts';
import { ruleWords } from '../messages/rules.ts';
import styles from './Board.module.css';
import { Chip } from './Chip.tsx';

function Sum({ cards }: { readonly cards: readonly Code[] }): ReactNode {
  const words = useText(boardWords);
  return (
    <Equation>
      {cards.map((card) => (
        <Card key={card} card={card} />
      ))}
      = {words.total(count(cards))}
    </Equation>
  );
}

export function Emblem(): ReactNode {
  return (
    <div className={styles.emblem}>
      <Card card="AS" />
      <Card card="TH" />
      <Chip value={100}>100</Chip>
    </div>
  );
}

export function Rules(): ReactNode {
  const words = useText(ruleWords);
  return (
    <>
      <Section text={words.goal}>
        <Sum cards={['AH', '6C']} />
        <Sum cards={['AH', '6C', 'QD']} />
      </Section>
      <Section text={words.blackjack}>
        <Equation>
          <Card card="AS" /> <Card card="KH" /> = 3 : 2
        </Equation>
      </Section>
      <Section text={words.play} />
      <Section text={words.split}>
        <Equation>
          <Card card="8S" /> ← → <Card card="8H" />
        </Equation>
      </Section>
      <Section text={words.dealer} />
      <Section text={words.options} />
      <Section text={words.keys} />
    </>
  );
}
