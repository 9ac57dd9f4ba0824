import { useState } from 'react';
import { cellName, cellOf, costInChips } from '../../../../machines/blackjack/advice/cells.ts';
import type { Blackjack } from '../../../../machines/blackjack/game.ts';
import { PLAIN_MOVES } from '../../../../machines/blackjack/notation.ts';
import type { Question } from '../../../../machines/core/advisor.ts';
import type { BoardProps } from '../../../table/page.ts';
import { adviceOf } from '../../../table/view.ts';
import { formats } from '../../../text/format.ts';
import { useText } from '../../../ui/settings.ts';
import { useStore } from '../../../ui/store.ts';
import { useAdvice } from '../../advice/useAdvice.ts';
import { coachWords } from '../messages/coach.ts';
import { moveNames } from '../messages/words.ts';
import { corrects, noteAnswer } from './settings.ts';
import { useStrategy } from './workers.ts';

export interface Correction {
  readonly text: string;
  readonly isRight?: boolean;
}

interface Decided extends Question<Blackjack> {
  readonly played: string;
  readonly followsChart: boolean;
}

/** Less than this would be shown as no chips at all. */
const LEAST_COST = 0.005;

/** Gives a `send` that has each decision judged on the side. The game does not wait for that. */
export function useCorrection(
  props: BoardProps<Blackjack>,
): [Correction | null, (move: string) => void] {
  const { seen, legal, allowsHints, wholeLog } = props;
  const words = useText(coachWords);
  const names = useText(moveNames);
  const { rounded } = useText(formats);
  const isOn = useStore(corrects) && allowsHints && !wholeLog;
  const strategy = useStrategy(isOn ? seen.rules : undefined);
  const [decided, setDecided] = useState<Decided | null>(null);
  const advice = adviceOf(useAdvice('blackjack', decided));

  function send(played: string): void {
    const { seat } = legal.find(({ text }) => text === played) ?? {};
    const isDecision = seen.phase === 'playersHands' || seen.phase === 'insurance';
    if (isOn && isDecision && seat !== undefined && seat === seen.active?.seat) {
      const own = legal.filter((move) => move.seat === seat);
      const allows = (type: string): boolean => own.some((move) => move.type === type);
      const cell = cellOf(seen, allows('split'));
      const ranked =
        cell && typeof strategy === 'object' ? strategy.cells[cellName(cell)] : undefined;
      const followsChart = ranked?.find(([decision]) => allows(decision))?.[0] === played;
      if (cell && ranked) noteAnswer(cellName(cell), followsChart);
      setDecided({ purpose: 'review', seed: '', seat, seen, legal: own, played, followsChart });
    }
    props.send(played);
  }

  function correction(): Correction {
    const age = seen.round - (decided?.seen.round ?? 0) - Number(seen.phase === 'betting');
    if (!decided || !advice || age > 0) return { text: words.watching };
    const nameOf = (move: string): string =>
      names[PLAIN_MOVES.find((type) => type === move) ?? 'stand'];
    const cost = costInChips(advice, decided.played, decided.seen);
    if (cost < LEAST_COST) return { text: words.right(nameOf(decided.played)), isRight: true };
    const better = words.better(nameOf(advice.move), rounded(cost));
    return {
      text: decided.followsChart ? `${better} ${words.despiteChart}` : better,
      isRight: false,
    };
  }

  return [isOn ? correction() : null, send];
}
