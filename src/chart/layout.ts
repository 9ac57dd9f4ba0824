import type { AnyStateNode } from 'xstate';
import type { Outline } from '../../machines/core/outline.ts';

// A chart as the build lays it out. All text is monospaced, so its width is known without a browser.

export const METRICS = {
  nameSize: 14,
  nameWidth: 8.6,
  labelSize: 12,
  labelWidth: 7.4,
  lineHeight: 14,
  stateHeight: 34,
  padding: 14,
  dotSize: 10,
};

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface StateBox extends Box {
  /** The state's path, such as `playing.turn`. */
  readonly id: string;
  readonly name: string;
  readonly type: AnyStateNode['type'];
  readonly isRegion: boolean;
  readonly description: string;
}

export interface Arrow {
  /** For a transition, what `nameOf` gives. */
  readonly id: string;
  readonly points: readonly Point[];
  readonly label: (Box & { readonly lines: readonly string[] }) | null;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Parents before their children. */
  readonly states: readonly StateBox[];
  /** Where the arrows to initial states begin. */
  readonly dots: readonly Box[];
  readonly arrows: readonly Arrow[];
}

export interface Chart {
  readonly layout: Layout;
  readonly outline: Outline;
}

export type ChartFiles = Readonly<Record<'json' | 'mermaid' | 'svg', string>>;
