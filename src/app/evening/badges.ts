import { badgesOf, COLOURS, usualColour, type KeptBadges } from '../../text/badges.ts';

/**
 * Each keeps the colour with which they began: whoever comes later takes one that is free. `first`
 * are those who began together, and have the colours that their names give them.
 */
function coloursOf(
  inOrderOfComing: readonly string[],
  first: readonly string[],
): Map<string, number> {
  const badges = badgesOf(first);
  const colours = new Map(first.map((name, seat) => [name, badges[seat]?.colour ?? seat]));
  for (const name of inOrderOfComing) {
    if (name === '' || colours.has(name)) continue;
    const usual = usualColour(name);
    const taken = new Set(colours.values());
    const round = Array.from({ length: COLOURS }, (_, step) => (usual + step) % COLOURS);
    colours.set(name, round.find((colour) => !taken.has(colour)) ?? usual);
  }
  return colours;
}

/** Initials tell apart everybody of the evening, and not only those in one game. */
export function eveningBadges(
  inOrderOfComing: readonly string[],
  first: readonly string[] = [],
): KeptBadges {
  const colours = coloursOf(inOrderOfComing, first);
  const badges = badgesOf(inOrderOfComing);
  return new Map(
    inOrderOfComing.map((name, person) => [
      name,
      { colour: colours.get(name) ?? 0, initial: badges[person]?.initial ?? '' },
    ]),
  );
}
