import { useActorRef, useSelector } from '@xstate/react';
import { formats, type Question } from 'spieltisch/core';
import {
  ask,
  noteAnswer,
  useInWorkbench,
  useStore,
  useText,
  type BoardProps,
} from 'spieltisch/react';
import {
  cellName,
  cellOf,
  costInChips,
  type Strategy,
} from '../../../../machines/blackjack/advice/cells.ts';
import {
  coachMachine,
  type Decided,
  type Verdict,
} from '../../../../machines/blackjack/board/coach.ts';
import { moveNames } from '../../../../machines/blackjack/messages/words.ts';
import { PLAIN_MOVES } from '../../../../machines/blackjack/notation.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { coachWords } from '../messages/coach.ts';
import { topicOf } from './scores.ts';
import { corrects } from './settings.ts';
import { useStrategy } from './workers.ts';

export interface Correction {
  readonly text: string;
  /** Whose decision it was. By then the next player may be deciding. */
  readonly name?: string;
  readonly isRight?: boolean;
}

/** Less than this would be shown as no chips at all. */
const LEAST_COST = 0.005;

/** The chart's state in each phase that has a decision to judge. */
const DECIDING = { playersHands: { playersHands: 'deciding' }, insurance: { insurance: 'asking' } };

function allows({ legal }: Question<Blackjack>, decision: string): boolean {
  return legal.some(({ type }) => type === decision);
}

function cellNameOf(question: Question<Blackjack>): string | undefined {
  const cell = cellOf(question.seen, allows(question, 'split'));
  return cell && cellName(cell);
}

/** The verdict that is shown is the one that is scored. It is never cancelled, so that each decision counts. */
async function judge({ question, played }: Decided): Promise<Verdict> {
  const advice = await ask('blackjack', question, new AbortController().signal);
  const cost = costInChips(advice, played, question.seen);
  const isRight = cost < LEAST_COST;
  const cell = cellNameOf(question);
  if (cell) noteAnswer(topicOf(question.seen.rules), cell, isRight);
  return { question, played, best: advice.move, cost, isRight };
}

function overrulesChart({ question, played, best, isRight }: Verdict, chart: Strategy): boolean {
  const ranked = chart.cells[cellNameOf(question) ?? ''];
  const [charted] = ranked?.find(([decision]) => allows(question, decision)) ?? [];
  if (charted === undefined) return false;
  return isRight ? played === best && played !== charted : played === charted;
}

/** Gives a `send` that also has the coach judge each decision. The game does not wait for that. */
export function useCorrection(
  props: BoardProps<Blackjack>,
): [Correction | null, (move: string) => void] {
  const { seen, legal, players, allowsHints, wholeLog } = props;
  const words = useText(coachWords);
  const names = useText(moveNames);
  const { rounded } = useText(formats);
  const isOn = useStore(corrects) && allowsHints && !wholeLog;
  const strategy = useStrategy(isOn ? seen.rules : undefined);
  const coach = useActorRef(coachMachine, { input: { judge } });
  useInWorkbench(coach);
  const verdict = useSelector(coach, (state) =>
    state.matches('telling') ? state.context.verdict : undefined,
  );

  function send(played: string): void {
    const { seat } = legal.find(({ text }) => text === played) ?? {};
    const isDecision = seen.phase === 'playersHands' || seen.phase === 'insurance';
    if (isOn && isDecision && seat !== undefined && seat === seen.active?.seat) {
      const own = legal.filter((move) => move.seat === seat);
      const state = { round: DECIDING[seen.phase] };
      const known = { seat, seen, log: [], state, seatCount: players.length, forfeited: [] };
      const question = { ...known, purpose: 'review', seed: '', legal: own };
      coach.send({ type: 'decided', question, played });
    }
    props.send(played);
  }

  function correction(): Correction {
    const age = seen.round - (verdict?.question.seen.round ?? 0) - Number(seen.phase === 'betting');
    if (!verdict || age > 0) return { text: words.watching };
    const { question, played, best, cost, isRight } = verdict;
    const nameOf = (move: string): string =>
      names[PLAIN_MOVES.find((type) => type === move) ?? 'stand'];
    const text = isRight ? words.right(nameOf(played)) : words.better(nameOf(best), rounded(cost));
    const isDespiteChart = typeof strategy === 'object' && overrulesChart(verdict, strategy);
    return {
      text: isDespiteChart ? `${text} ${words.despiteChart}` : text,
      name: players[question.seat]?.name,
      isRight,
    };
  }

  return [isOn ? correction() : null, send];
}
