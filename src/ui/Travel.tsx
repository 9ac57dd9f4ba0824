import { Component, createRef, type ComponentProps, type ReactNode } from 'react';
import { EASING, TRAVEL_MS, prefersStillness } from './motion.ts';

interface TravelProps extends ComponentProps<'div'> {
  /** Things travel when this changes. */
  readonly watch: unknown;
  /** Names the anchor from which everything is dealt as the area first appears. */
  readonly dealFrom?: string;
}

type Places = ReadonlyMap<string, DOMRect>;

const DEAL_STAGGER_MS = 22;
const IN_FLIGHT = 50;
const FLIP: Keyframe[] = [{ transform: 'rotateY(90deg)' }, { transform: 'none' }];

function fly(element: Element, from: DOMRect, to: DOMRect, delay = 0): void {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  if (to.width === 0 || Math.hypot(x, y) < 1) return;
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  const zIndex = Math.hypot(x, y) > to.width ? IN_FLIGHT : undefined;
  element.animate(
    { transform: [start, 'none'], ...(zIndex && { zIndex: [zIndex, zIndex] }) },
    { duration: TRAVEL_MS, easing: EASING, delay, fill: 'backwards' },
  );
}

/**
 * Lets each `data-travel` element glide from where the element of that name was before.
 * A new one comes from the `data-anchor` that its `data-from` names, or turns over for `flip`.
 * It is a class because only a class can measure the page just before React changes it.
 */
export class Travel extends Component<TravelProps> {
  readonly #area = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    const deck = this.#anchor(this.props.dealFrom);
    if (!deck || prefersStillness()) return;
    for (const [index, [element, place]] of this.#measure().entries()) {
      fly(element, deck, place, index * DEAL_STAGGER_MS);
    }
  }

  override getSnapshotBeforeUpdate(previous: TravelProps): Places | null {
    if (previous.watch === this.props.watch || prefersStillness()) return null;
    return new Map(
      this.#measure().map(([element, place]) => [element.dataset.travel ?? '', place]),
    );
  }

  override componentDidUpdate(_props: TravelProps, _state: unknown, before: Places | null): void {
    if (!before) return;
    for (const animation of this.#area.current?.getAnimations({ subtree: true }) ?? []) {
      const isScripted = animation.constructor === Animation;
      if (isScripted) animation.cancel();
    }
    const moves = this.#measure().map(([element, place]) => {
      const { travel = '', from } = element.dataset;
      return { element, place, origin: before.get(travel) ?? this.#anchor(from), from };
    });
    for (const { element, place, origin, from } of moves) {
      if (origin) fly(element, origin, place);
      else if (from === 'flip') element.animate(FLIP, { duration: TRAVEL_MS, easing: 'ease-in' });
    }
  }

  override render(): ReactNode {
    const { watch: _watch, dealFrom: _dealFrom, ...rest } = this.props;
    return <div ref={this.#area} {...rest} />;
  }

  #measure(): [HTMLElement, DOMRect][] {
    const elements = this.#area.current?.querySelectorAll<HTMLElement>('[data-travel]') ?? [];
    return [...elements].map((element) => [element, element.getBoundingClientRect()]);
  }

  #anchor(name: string | undefined): DOMRect | undefined {
    if (name === undefined) return undefined;
    return this.#area.current?.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
  }
}
