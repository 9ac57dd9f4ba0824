import * as v from 'valibot';
import { anyClockSchema, isSlow, onlySlowSchema } from './clock.ts';
import { blame, demand } from './faults.ts';
import type { Game } from './game.ts';
import { listOptions, type Option, type Options, type Schema } from './options.ts';
import { moveFor } from './policy.ts';
import { required, type Result } from './result.ts';
import { between, choice, LEVELS, nameSchema, readFields, record, wholeBetween } from './schema.ts';
import type { BadField } from './schema.ts';
import type { GameTypes } from './types.ts';

// Reads a setup by what its game declares: how many players, and which options.

function isValibot(schema: Schema): schema is Schema & v.GenericSchema {
  return schema['~standard'].vendor === 'valibot';
}

function adapt(schema: Schema): v.GenericSchema {
  if (isValibot(schema)) return schema;
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const result = schema['~standard'].validate(dataset.value);
      if ('then' in result) addIssue({ message: 'Its schema must not be asynchronous.' });
      else if (result.issues) addIssue({ message: result.issues[0]?.message });
      else return result.value;
      return NEVER;
    }),
  );
}

function schemaOf(option: Option): v.GenericSchema {
  const { schema, choices, default: usual, min = -Infinity, max = Infinity } = option;
  if (schema) return adapt(schema);
  if (choices?.every((each) => typeof each === 'string')) return choice(choices);
  if (choices?.every((each) => typeof each === 'number')) return v.picklist(choices);
  if (typeof usual === 'number')
    return (Number.isInteger(usual) ? wholeBetween : between)(min, max);
  return typeof usual === 'boolean' ? v.boolean() : v.string();
}

function entriesOf(options: Options | undefined): v.ObjectEntries {
  return Object.fromEntries(
    listOptions(options).map(([name, option]) => [
      name,
      v.optional(schemaOf(option), option.default),
    ]),
  );
}

function playersSchema({ players: { min, max, options }, levels = LEVELS }: Game): v.GenericSchema {
  const player = record({
    name: nameSchema,
    bot: v.optional(choice(levels)),
    ...entriesOf(options),
  });
  if (min === max) return v.pipe(v.array(player), v.length(min));
  return v.pipe(v.array(player), v.minLength(min), v.maxLength(max));
}

function buildSchema(game: Game): v.GenericSchema {
  const fields = record({
    players: playersSchema(game),
    ...entriesOf(game.options),
    clock: v.optional(moveFor(game, 'timeOut') ? anyClockSchema : onlySlowSchema),
  });
  return v.pipe(
    fields,
    v.rawCheck(({ dataset: { value, issues }, addIssue }) => {
      if (issues || !isSetupOf(game, value)) return;
      const message = blame(game, 'checkSetup', () => game.checkSetup?.(value));
      const isText = message === undefined || typeof message === 'string';
      demand(isText, game, 'checkSetup', 'return what is wrong as a text, or nothing', message);
      if (message !== undefined) addIssue({ message });
    }),
  );
}

/** For a value that has passed the game's schema, and so is one of its setups. */
function isSetupOf<T extends GameTypes>(_: Game<T>, value: unknown): value is T['setup'] {
  return Array.isArray(Object(value).players);
}

const schemas = new WeakMap<Game, v.GenericSchema>();

/** Checks a setup, and fills in its defaults. */
export function readSetup<T extends GameTypes>(
  game: Game<T>,
  input: unknown,
): Result<T['setup'], BadField> {
  const schema = schemas.get(game) ?? buildSchema(game);
  schemas.set(game, schema);
  const typed = v.custom<T['setup']>((value) => isSetupOf(game, value));
  return readFields(v.pipe(schema, typed), input, 'setup');
}

/** The same for a setup that is known to be right. */
export function completeSetup<T extends GameTypes>(game: Game<T>, input: unknown): T['setup'] {
  const setup = readSetup(game, input);
  return required(setup.ok ? setup.value : undefined, 'a valid setup');
}

export function fieldsFixingDeal({ options }: Pick<Game, 'options'>): string[] {
  return listOptions(options).flatMap(([name, { fixesDeal }]) => (fixesDeal ? name : []));
}

/** By default the players move up a seat, so that another begins, and the deal is a fresh one. */
export function rematchOf(game: Game, setup: GameTypes['setup'], seen: object): GameTypes['setup'] {
  const { clock } = setup;
  if (game.rematch) return { ...(isSlow(clock) && { clock }), ...game.rematch(setup, seen) };
  const fixed = fieldsFixingDeal(game);
  const kept = Object.entries(setup).filter(([name]) => !fixed.includes(name));
  const players = [...setup.players.slice(1), ...setup.players.slice(0, 1)];
  return { ...Object.fromEntries(kept), players };
}
