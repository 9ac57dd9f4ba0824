import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card, Equation, Fan, Section, useText } from 'spieltisch/react';
import { ruleWords } from '../messages/rules.ts';
import styles from './hearts.module.css';

function Cards({ of, best }: { readonly of: readonly Code[]; readonly best?: Code }): ReactNode {
  return (
    <Fan className={styles.example}>
      {of.map((card) => (
        <Card key={card} card={card} data-best={card === best || undefined} />
      ))}
    </Fan>
  );
}

export function Emblem(): ReactNode {
  return <Cards of={['AH', 'QS', 'KH']} />;
}

export function Rules(): ReactNode {
  const words = useText(ruleWords);
  return (
    <>
      <Section text={words.goal}>
        <Equation>
          <Card card="7H" /> = 1 <Card card="QS" /> = 13
        </Equation>
      </Section>
      <Section text={words.pass}>
        <Equation>
          ← <Cards of={['AD', 'KS', 'AH']} />
        </Equation>
      </Section>
      <Section text={words.trick}>
        <Cards of={['8D', 'JD', 'AS', '3D']} best="JD" />
      </Section>
      <Section text={words.early} />
      <Section text={words.moon}>
        <Equation>
          <Cards of={['QS', 'AH', 'KH']} /> … <Card card="2H" /> = 0
        </Equation>
      </Section>
      <Section text={words.keys} />
    </>
  );
}
