import type { ReactNode } from 'react';
import type { Card as Code } from 'spieltisch/core';
import { Card, Equation, Section, useText } from 'spieltisch/react';
import { DESTROY_COST, pointsOf } from '../../../../machines/kartentreppe/rules.ts';
import { ruleWords } from '../messages/rules.ts';
import { SmallStaircase } from './Emblem.tsx';
import styles from './Rules.module.css';

const PAIRS: readonly (readonly [Code, Code])[] = [
  ['JH', '7H'],
  ['9C', '9D'],
];
const SCORING: readonly Code[] = ['AS', 'JD', 'QC', 'KH'];

export function Rules(): ReactNode {
  const words = useText(ruleWords);
  return (
    <>
      <Section text={words.goal}>
        <div className={styles.small}>
          <SmallStaircase open={['7H', 'KC', '2S', '9D', 'QH']} />
        </div>
      </Section>
      <Section text={words.combine}>
        {PAIRS.map((pair) => (
          <Equation key={pair[0]}>
            <Card card={pair[0]} /> + <Card card={pair[1]} /> = {pointsOf(pair)}
          </Equation>
        ))}
      </Section>
      <Section text={words.points}>
        <Equation>
          {SCORING.map((card) => (
            <span key={card} className={styles.scored}>
              <Card card={card} /> {pointsOf([card])}
            </span>
          ))}
        </Equation>
      </Section>
      <Section text={words.discard} />
      <Section text={words.destroy}>
        <Equation>
          <span className={styles.struck}>
            <Card card="KC" />
          </span>{' '}
          = −{DESTROY_COST}
        </Equation>
      </Section>
      <Section text={words.end} />
      <Section text={words.keys} />
    </>
  );
}
