// Marks such as `!` and `±`, and the standard's numbers for them.

const NAGS: Readonly<Record<string, number>> = {
  '!': 1,
  '?': 2,
  '!!': 3,
  '??': 4,
  '!?': 5,
  '?!': 6,
  '□': 7,
  '=': 10,
  '∞': 13,
  '⩲': 14,
  '+=': 14,
  '+/=': 14,
  '⩱': 15,
  '=+': 15,
  '=/+': 15,
  '±': 16,
  '+/-': 16,
  '∓': 17,
  '-/+': 17,
  '+-': 18,
  '-+': 19,
  N: 146,
  TN: 146,
};
const MARK = /[!?]{1,2}|[+=-]\/[+=-]|\+[-=]|[-=]\+|T?N|./gu;

export function signOf(nag: number): string {
  return Object.keys(NAGS).find((sign) => NAGS[sign] === nag) ?? `$${nag}`;
}

function nagOf(sign: string): number | undefined {
  return Object.hasOwn(NAGS, sign) ? NAGS[sign] : undefined;
}

/** Undefined if the text is more than marks. */
export function nagsIn(text: string): number[] | undefined {
  const plain = text.replaceAll('−', '-').replace(/[.,]+$/, '');
  const nags = (plain.match(MARK) ?? []).map(nagOf);
  return nags.every((nag) => nag !== undefined) ? nags : undefined;
}
