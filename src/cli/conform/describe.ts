import type { AnyStateNode } from 'xstate';
import type { Position } from '../../../machines/check/Position.ts';
import { pathOf } from '../../../machines/core/chart.ts';
import { loadPart } from '../../../machines/core/game.ts';
import { awaitedOf, seenBy, toMove } from '../../../machines/core/moment.ts';
import { seated } from '../../../machines/core/moves.ts';
import { parsePlain } from '../../../machines/core/notation.ts';
import { SECOND_MS } from '../../../machines/core/units.ts';
import { differenceOf, show } from '../../check/json.ts';
import { faultAt, type Fault } from '../../check/report.ts';
import { conformWords as words } from '../messages/conform.ts';
import { language } from '../messages/language.ts';
import type { Mismatch, Sides } from './compare.ts';
import type { Failed } from './Examiner.ts';
import { decisionOn, decisionsTo, sentenceFor, traceOf, type Decision } from './reasons.ts';
import { lastOf, pathToFault } from './shorten.ts';
import { sideBySide } from './sideBySide.ts';
import { inputLineOf, type Step } from './steps.ts';

// Describes a failure: what differs, and what in the chart decides it.

const STDERR_LINES = 12;

function nameOf({ position: { event }, illegal }: Step): string {
  const move = illegal ?? event;
  return move?.text === undefined ? words.start : words.move(move.text, move.seat);
}

function complaint(mismatch: Mismatch, step: Step): string {
  const line = nameOf(step);
  switch (mismatch.type) {
    case 'notStarted':
      return words.notStarted(mismatch.reason);
    case 'ended':
      return words.ended(line, mismatch.status);
    case 'silent':
      return words.silent(line, mismatch.ms / SECOND_MS);
    case 'flood':
      return words.flood;
    case 'notJson':
      return words.notJson(line, show(mismatch.line));
    case 'extraLine':
      return words.extraLine(show(mismatch.line));
    case 'badField':
      return words.badField(line, mismatch.field, mismatch.line);
    case 'nothingToCompare':
      return words.nothingToCompare(line, mismatch.fields);
    case 'refused':
      return words.refused(line, show(mismatch.sides.program.error));
    case 'accepted':
      return words.accepted(line);
    case 'listed':
      return words.listed(line, mismatch.move, mismatch.isLegal);
    case 'differs': {
      const { path, one, other } = mismatch.difference;
      return (step.illegal ? words.changed : words.differs)(
        line,
        path.slice(1),
        show(one),
        show(other),
      );
    }
  }
}

function decisionOnText({ match, candidates }: Position, text: string): Decision[] {
  const { game, snapshot } = match;
  const parsed = game.notation?.parse(text, snapshot);
  const move = parsed
    ? parsed.ok && parsed.value
    : parsePlain(text, candidates, game.machine.events);
  return move ? [decisionOn(snapshot, seated(move, toMove(match) ?? 0))] : [];
}

function decisionsFor(mismatch: Mismatch, { position, illegal }: Step): Decision[] {
  if (illegal) return [decisionOn(position.match.snapshot, illegal)];
  if (mismatch.type === 'listed') return decisionOnText(position, mismatch.move);
  return decisionsTo(position).slice(0, mismatch.type === 'refused' ? 1 : undefined);
}

/** The last step to change the first field that differs. Where the end differs, the last that could end the game. */
function deciding(
  decisions: Decision[],
  { chart, program }: Sides,
  { match }: Position,
): Decision | undefined {
  const viewer = toMove(match) ?? 'nobody';
  const field = Object.keys(chart.seen).find((key) =>
    differenceOf(chart.seen[key], program.seen[key]),
  );
  const changesOne = ({ from, to }: Decision): boolean => {
    const [was, is] = [from, to].map((snapshot) => Object(seenBy({ ...match, snapshot }, viewer)));
    return field !== undefined && differenceOf(was[field], is[field]) !== undefined;
  };
  const changing = chart.over === program.over ? decisions.findLast(changesOne) : undefined;
  const isEnding = ({ answers }: Decision): boolean =>
    answers.some(({ transition }) => transition.target?.[0]?.type === 'final');
  const ending = chart.over === program.over ? undefined : decisions.findLast(isEnding);
  return (
    changing ??
    ending ??
    decisions.findLast(({ answers }) => answers.length > 0) ??
    decisions.at(-1)
  );
}

const indent = (line: string): string => `  ${line}`;

/** `isAlone`: a fresh process shows the fault in this game too. */
export async function describeFault(failed: Failed, isAlone: boolean): Promise<Fault> {
  const { mismatch, steps, stderr } = failed;
  const step = lastOf(failed);
  const { position, illegal } = step;
  const { game } = position.match;
  const translated = (await loadPart(game.descriptions))?.[language];
  const describe = (state: AnyStateNode): string =>
    translated?.[pathOf(state)] ?? state.description ?? '';

  const sentences = [complaint(mismatch, step)];
  const details: string[] = [];
  const awaited = awaitedOf(position.match);
  if (mismatch.type === 'accepted' && !awaited.includes(illegal?.seat ?? 0))
    sentences.push(awaited[0] === undefined ? words.isOver : words.othersTurn(awaited[0]));
  if ('sides' in mismatch) {
    const decisions = decisionsFor(mismatch, step);
    const decision = deciding(decisions, mismatch.sides, position);
    if (decision) sentences.push(sentenceFor(decision));
    details.push('', ...sideBySide(mismatch.sides, illegal !== undefined));
    if (decision) details.push('', words.inChart, ...traceOf(decisions, describe).map(indent));
  } else if (stderr.trim() !== '') {
    details.push(
      '',
      words.stderr,
      ...stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES).map(indent),
    );
  }
  const refusedBefore = steps.slice(0, -1).filter((each) => each.illegal);
  for (const each of refusedBefore)
    sentences.push(words.afterRefusal(nameOf(each), each.position.match.version));
  if (!isAlone) sentences.push(words.onlyAfterOthers);

  const fault = faultAt(sentences.join(' '), pathToFault(failed), position.match, illegal);
  return {
    ...fault,
    details: [...details, ''],
    input: steps.map((each) => JSON.stringify(inputLineOf(each))),
  };
}
