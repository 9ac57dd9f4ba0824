import type { Text } from './language.ts';

/** A schema of any library that follows Standard Schema, such as valibot, Zod or ArkType. */
export interface Schema<Value = unknown> {
  readonly '~standard': {
    readonly vendor: string;
    validate(input: unknown): Validation<Value> | Promise<Validation<Value>>;
  };
}

type Validation<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | { readonly issues: readonly { readonly message: string }[] };

/** A field of a setup. Without a schema, it is of the kind that its default is. */
export interface Option<Value = unknown> {
  readonly label?: Text;
  readonly default?: Value;
  readonly choices?: readonly Value[];
  readonly min?: number;
  readonly max?: number;
  readonly schema?: Schema<Value>;
  /** Whoever sets it knows the cards, or the outcome. A shared table refuses it. */
  readonly fixesDeal?: boolean;
}

export type Options<Fields = Readonly<Record<string, unknown>>> = {
  readonly [Name in keyof Fields]?: Option<Exclude<Fields[Name], undefined>>;
};

export function listOptions(options: Options = {}): [name: string, option: Option][] {
  return Object.entries(options).flatMap(([name, option]) => (option ? [[name, option]] : []));
}
