export interface Formats {
  readonly number: (value: number) => string;
  /** With a plus sign above zero. */
  readonly signed: (value: number) => string;
  /** Takes a share: 0.5 is 50%. */
  readonly percent: (share: number) => string;
  /** The same with one decimal. */
  readonly share: (share: number) => string;
  /** With a sign and two decimals. */
  readonly margin: (share: number) => string;
  /** With two decimals at most. */
  readonly rounded: (value: number) => string;
  readonly date: (date: Date) => string;
  readonly list: (items: readonly string[]) => string;
  readonly alternatives: (items: readonly string[]) => string;
}

function formatsFor(locale: string): Formats {
  // Building a formatter is slow, and most runs need only one or two.
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    let format: Intl.NumberFormat | undefined;
    return (value) => {
      format ??= new Intl.NumberFormat(locale, options);
      return format.format(value).replace('-', '−');
    };
  };
  const lists = (type: Intl.ListFormatType): ((items: readonly string[]) => string) => {
    let format: Intl.ListFormat | undefined;
    return (items) => {
      format ??= new Intl.ListFormat(locale, { type });
      return format.format(items);
    };
  };
  let dates: Intl.DateTimeFormat | undefined;
  return {
    date: (date) => {
      dates ??= new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
      return dates.format(date);
    },
    number: numbers({}),
    rounded: numbers({ maximumFractionDigits: 2 }),
    signed: numbers({ signDisplay: 'exceptZero' }),
    percent: numbers({ style: 'percent' }),
    share: numbers({ style: 'percent', minimumFractionDigits: 1 }),
    margin: numbers({ style: 'percent', signDisplay: 'exceptZero', minimumFractionDigits: 2 }),
    list: lists('conjunction'),
    alternatives: lists('disjunction'),
  };
}

export const formats = { en: formatsFor('en-GB'), de: formatsFor('de') };
