import { strategyFor } from '../../machines/blackjack/advice/strategy.ts';
import { advise as adviseInBlackjack } from '../../machines/blackjack/advisor.ts';
import { DEFAULT_RULES } from '../../machines/blackjack/setup.ts';
import { questionFor } from '../../machines/core/advisor.ts';
import { blackjackSave, legalTexts, matchOf, saveOf, seenIn } from '../support/games.ts';
import { chessSave } from './games.ts';
import { ms, percentile, timed } from './timing.ts';

const best = (task) => Math.min(timed(task), timed(task), timed(task));

function blackjack(report) {
  const times = [1000, 10_000].map(blackjackSave).map((save) => best(() => matchOf(save)));
  report('Loading 1,000 / 10,000 Blackjack rounds', times.map(ms).join(' / '));

  const slowest = { plain: 0, split: 0 };
  for (const decks of [1, 8]) {
    for (const hand of ['AD AS', '2D 2S', '3D 3S', '2D 3S', 'AD 2S', '8D 8S']) {
      for (const up of ['AH', '2H', '6H', 'TH']) {
        const [first, second] = hand.split(' ');
        const setup = {
          players: [{ name: 'A' }],
          rules: { decks },
          cards: [first, up, second, '7C'],
        };
        const question = questionFor(
          matchOf(saveOf('blackjack', setup, ['bet 1'])).state,
          0,
          'hint',
          '',
        );
        const kind = first[0] === second[0] ? 'split' : 'plain';
        slowest[kind] = Math.max(
          slowest[kind],
          timed(() => adviseInBlackjack(question)),
        );
      }
    }
  }
  report(
    'Blackjack advisor, slowest hand without / with a split',
    `${ms(slowest.plain)} / ${ms(slowest.split)}`,
  );
  report(
    'Blackjack edge and chart, dealer hits soft 17, 1 / 2 / 6 / 8 decks',
    [1, 2, 6, 8]
      .map((decks) =>
        ms(timed(() => strategyFor({ ...DEFAULT_RULES, dealerHitsSoft17: true, decks }))),
      )
      .join(' / '),
  );
}

function chess(report) {
  const save = chessSave(320);
  const around = (ply) => {
    const match = matchOf({ ...save, moves: save.moves.slice(0, ply - 10) });
    return (
      timed(() =>
        save.moves
          .slice(ply - 10, ply + 10)
          .forEach((move) => [match.play(move), legalTexts(match), seenIn(match)]),
      ) / 20
    );
  };
  const medianAround = (ply) =>
    ms(
      percentile(
        Array.from({ length: 9 }, () => around(ply)),
        0.5,
      ),
    );
  report(
    'A chess move with its status around ply 10 / 300',
    [10, 300].map(medianAround).join(' / '),
  );
}

export function measure(report) {
  blackjack(report);
  chess(report);
}
