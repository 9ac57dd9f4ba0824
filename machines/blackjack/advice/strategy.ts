import { BLACKJACK, countPips } from '../hand.ts';
import { BLACKJACK_ODDS } from '../settlement.ts';
import type { TableRules } from '../setup.ts';
import { Calculator, holdingOf, worthOfInsurance } from './calculator.ts';
import { cellName, DECISIONS, rowOf, type Decision, type Strategy } from './cells.ts';
import { ACE, Shoe } from './shoe.ts';

type Worths = Partial<Record<Decision, number>>;

/** A split that trails another option by more than this is not rescued by splitting again. */
const RESPLIT_GAIN = 0.02;

function firstDecisions(
  calculator: Calculator,
  first: number,
  second: number,
  shoe: Shoe,
  { maxHands, surrender }: TableRules,
): Worths {
  const holding = holdingOf([first, second]);
  const worths: Worths = {
    stand: calculator.stand(holding, shoe),
    hit: calculator.hit(holding, shoe),
  };
  if (calculator.mayDouble(holding)) worths.double = calculator.double(holding, shoe);
  if (surrender) worths.surrender = calculator.surrender(shoe);
  if (first !== second || maxHands === 1) return worths;
  const once = calculator.split(first, 2, shoe);
  const isClose = once + RESPLIT_GAIN > Math.max(...Object.values(worths));
  return { ...worths, split: isClose ? calculator.split(first, maxHands, shoe) : once };
}

/** Sums up the hands that share a cell, each as often as it is dealt. */
class Means {
  readonly #sums = new Map<string, { weight: number; worths: Worths }>();

  add(name: string, weight: number, worths: Worths): void {
    const sum = this.#sums.get(name) ?? { weight: 0, worths: {} };
    sum.weight += weight;
    for (const decision of DECISIONS) {
      const worth = worths[decision];
      if (worth !== undefined) sum.worths[decision] = (sum.worths[decision] ?? 0) + worth;
    }
    this.#sums.set(name, sum);
  }

  get cells(): Strategy['cells'] {
    const ranked = [...this.#sums].map(([name, { weight, worths }]) => {
      const means = DECISIONS.filter((decision) => decision in worths).map(
        (decision) => [decision, (worths[decision] ?? 0) / weight] as const,
      );
      return [name, means.toSorted(([, a], [, b]) => b - a)] as const;
    });
    return Object.fromEntries(ranked);
  }
}

/** Plays every deal from this shoe in the best way. All up cards share one family of shoes. */
export function strategyFor(rules: TableRules, shoe = Shoe.of(rules.decks)): Strategy {
  const means = new Means();
  const edge = shoe.expect((upCard, afterUp) => {
    const calculator = new Calculator(upCard, rules);
    return afterUp.expect((first, afterFirst) =>
      // The order of the two cards changes nothing, so only the higher comes first.
      afterFirst.expect((second, rest) => {
        const orders = first === second ? 1 : 2;
        const insured = rules.insurance && upCard === ACE ? Math.max(0, worthOfInsurance(rest)) : 0;
        const { pips, hasAce } = holdingOf([first, second]);
        const count = countPips(pips, hasAce);
        const unbeaten = 1 - calculator.chanceOfBlackjack(rest);
        if (count.total === BLACKJACK)
          return orders * (insured + unbeaten * BLACKJACK_ODDS[rules.blackjackPays]);

        const worths = firstDecisions(calculator, first, second, rest, rules);
        const played = calculator.chanceOfPlaying(rest);
        const share = afterUp.chanceOf(first) * afterFirst.chanceOf(second);
        const name = cellName({ ...rowOf(count, first === second ? first : undefined), upCard });
        means.add(name, share * played, scaled(worths, share));
        return orders * (insured + Math.max(...Object.values(worths)) - (1 - played));
      }, first),
    );
  });
  return { edge, cells: means.cells };
}

function scaled(worths: Worths, factor: number): Worths {
  return Object.fromEntries(
    Object.entries(worths).map(([decision, worth]) => [decision, worth * factor]),
  );
}
