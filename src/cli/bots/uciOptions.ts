import { fold } from '../../../machines/core/schema.ts';
import { WrongCall } from '../failure.ts';
import { botWords as words } from '../messages/bots.ts';

// The `NAME=VALUE` words at the end of an engine's command. An engine ignores an option that it
// does not have, and would then play at a strength that nobody asked for.

type Setting = readonly [name: string, value: string];

export interface EngineCall {
  readonly command: readonly string[];
  /** Parts of `go`, such as `depth 8`. */
  readonly limits: readonly string[];
  readonly options: readonly Setting[];
}

export interface EngineOption {
  readonly name: string;
  readonly type: string;
  /** The rest of its line: the default, the range or the choices. */
  readonly details: string;
}

const SETTING = /^([^-=][^=]*)=(.*)$/;
const LIMITS = ['depth', 'nodes', 'movetime'];
const OPTION = /\boption name (.+?) type (\w+)(.*)$/;
const ELO = 'UCI_Elo';
const LIMIT_STRENGTH = 'UCI_LimitStrength';

export function readCall(given: readonly string[]): EngineCall {
  const length = given.findLastIndex((word, index) => index === 0 || !SETTING.test(word)) + 1;
  const limits: string[] = [];
  const options: Setting[] = [];
  for (const word of given.slice(length)) {
    const [, name = '', value = ''] = SETTING.exec(word) ?? [];
    if (!LIMITS.includes(fold(name))) options.push([name, value]);
    else if (/^[1-9]\d*$/.test(value)) limits.push(`${fold(name)} ${value}`);
    else throw new WrongCall(words.badValue(name, value, words.fromOne));
  }
  const isSet = (option: string): boolean => options.some(([name]) => fold(name) === fold(option));
  // Without it, the rating has no effect.
  if (isSet(ELO) && !isSet(LIMIT_STRENGTH)) options.push([LIMIT_STRENGTH, 'true']);
  return { command: given.slice(0, length), limits, options };
}

export function readOption(line: string): EngineOption | undefined {
  const [, name, type = '', details = ''] = OPTION.exec(line) ?? [];
  return name === undefined ? undefined : { name, type, details };
}

/** The value as the engine spells it. */
function valueFor({ name, type, details }: EngineOption, value: string): string {
  const [, least = '-Infinity'] = /\bmin (-?\d+)/.exec(details) ?? [];
  const [, most = 'Infinity'] = /\bmax (-?\d+)/.exec(details) ?? [];
  if (type === 'spin') {
    const isInRange = Number(value) >= Number(least) && Number(value) <= Number(most);
    if (/^-?\d+$/.test(value) && isInRange) return value;
    throw new WrongCall(words.badValue(name, value, words.between(least, most)));
  }
  if (type !== 'check' && type !== 'combo') return value;
  const choices = type === 'check' ? ['true', 'false'] : details.split(' var ').slice(1);
  const chosen = choices.find((choice) => fold(choice) === fold(value));
  if (chosen === undefined) throw new WrongCall(words.badValue(name, value, choices.join(', ')));
  return chosen;
}

export function commandFor([name, value]: Setting, offered: readonly EngineOption[]): string {
  const option = offered.find((each) => fold(each.name) === fold(name));
  const names = offered.map((each) => each.name);
  if (!option) throw new WrongCall(words.noOption(name, names));
  const command = `setoption name ${option.name}`;
  return option.type === 'button' ? command : `${command} value ${valueFor(option, value)}`;
}
