import { createContext, type ReactNode } from 'react';
import type { Game } from '../../../machines/core/game.ts';
import type { SetupProps, StartPage } from '../../table/page.ts';

type GameFacts = Pick<Game, 'id' | 'players' | 'tagline'>;

/** What the start screen shows of a game. Every `StartPage` is one, but it needs no rules. */
export interface StartView extends Pick<StartPage, 'hasDailyDeal' | 'lesson'> {
  readonly game: GameFacts;
  Emblem(this: void, props: { readonly game: GameFacts }): ReactNode;
  SetupForm(this: void, props: Pick<SetupProps, 'start'> & { readonly game: GameFacts }): ReactNode;
}

/** A `StartView` whose parts are typed strictly, so that none of them can ask for the whole game. */
export interface FirstStartView extends StartView {
  readonly Emblem: (props: { readonly game: GameFacts }) => ReactNode;
  readonly SetupForm: (
    props: { readonly game: GameFacts } & Pick<SetupProps, 'start'>,
  ) => ReactNode;
}

/** The one that came with the app's own script, if any. */
export const FirstScreen = createContext<StartView | undefined>(undefined);
