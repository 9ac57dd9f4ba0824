export { advisor } from '../../../machines/blackjack/advisor.ts';
