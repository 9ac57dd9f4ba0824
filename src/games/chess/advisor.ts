import { startEngine } from '#stockfish';
import { createAdvisor } from '../../../machines/chess/advisor.ts';
import { connect } from './engine/uci.ts';
import { openingKey } from './openingKey.ts';

/** The names load once a review doubts a move. */
async function isNamed(fen: string): Promise<boolean> {
  const { default: names } = await import('virtual:openings');
  return Object.hasOwn(names, openingKey(fen));
}

export default createAdvisor({ engine: connect(startEngine), isNamed });
