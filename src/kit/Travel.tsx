import { Component, createRef, type ComponentProps, type ReactNode } from 'react';
import { deal, fly, land } from '../ui/flights.ts';
import { afterPaint, prefersReducedMotion } from '../ui/motion.ts';

export interface TravelProps extends Omit<ComponentProps<'div'>, 'ref'> {
  /** Things travel when this changes. */
  readonly watch: unknown;
  /** Names the anchor from which everything is dealt as the area first appears. */
  readonly dealFrom?: string;
}

type Rects = ReadonlyMap<string, DOMRect>;

/**
 * Lets each `data-travel` element glide from where the element of that name was before.
 * A new one comes from the `data-anchor` that its `data-from` names.
 * It is a class because only a class can measure the page just before React changes it.
 */
export class Travel extends Component<TravelProps> {
  readonly #area = createRef<HTMLDivElement>();

  #wasInSight = false;

  override componentDidMount(): void {
    this.#animate(null);
  }

  override getSnapshotBeforeUpdate(previous: TravelProps): Rects | null {
    if (previous.watch === this.props.watch || !this.#wasInSight) return null;
    return new Map(
      this.#measure().map(([element, place]) => [element.dataset.travel ?? '', place]),
    );
  }

  override componentDidUpdate(_props: TravelProps, _state: unknown, before: Rects | null): void {
    this.#animate(before);
  }

  override render(): ReactNode {
    const { watch: _watch, dealFrom: _dealFrom, ...rest } = this.props;
    return <div ref={this.#area} {...rest} />;
  }

  #animate(before: Rects | null): void {
    const isInSight = !prefersReducedMotion() && !this.#area.current?.closest('[data-covered]');
    if (isInSight && !this.#wasInSight) this.#deal();
    else if (isInSight && before) this.#glide(before);
    this.#wasInSight = isInSight;
  }

  /** The table shows empty first, so the tap need not wait for all the cards to take off. */
  #deal(): void {
    const { dealFrom } = this.props;
    if (dealFrom === undefined) return;
    this.#area.current?.toggleAttribute('data-dealing', true);
    afterPaint(() => {
      const deck = this.#anchor(dealFrom);
      if (deck) deal(this.#measure(), deck);
      this.#area.current?.removeAttribute('data-dealing');
    });
  }

  #glide(before: Rects): void {
    for (const element of this.#movable()) land(element);
    const moves = this.#measure().map(([element, place]) => {
      const { travel = '', from } = element.dataset;
      return { element, place, origin: before.get(travel) ?? this.#anchor(from) };
    });
    for (const { element, place, origin } of moves) {
      if (origin) fly(element, origin, place);
    }
  }

  #movable(): HTMLElement[] {
    return [...(this.#area.current?.querySelectorAll<HTMLElement>('[data-travel]') ?? [])];
  }

  #measure(): [HTMLElement, DOMRect][] {
    return this.#movable().map((element) => [element, element.getBoundingClientRect()]);
  }

  #anchor(name: string | undefined): DOMRect | undefined {
    if (name === undefined) return undefined;
    return this.#area.current?.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
  }
}
