import { startEngine } from '#stockfish';
import { createAdvisor } from '../../../machines/chess/advisor.ts';
import { connect } from './engine/uci.ts';

/** The names load once a review doubts a move. */
async function isNamed(fen: string): Promise<boolean> {
  const { default: names } = await import('virtual:openings');
  return Object.hasOwn(names, fen.split(' ', 2).join(' '));
}

export default createAdvisor({ engine: connect(startEngine), isNamed });
