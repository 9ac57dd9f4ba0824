import { startEngine } from '#stockfish';
import { createAdvisor } from '../../../machines/chess/advisor.ts';
import { connect } from './engine/uci.ts';

export const advisor = createAdvisor(connect(startEngine));
