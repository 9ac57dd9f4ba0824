import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import diagrams from 'virtual:diagrams';
import type { StateValue } from 'xstate';
import { nameOf } from '../../machines/core/chart.ts';
import type { Step } from '../../machines/core/match.ts';
import { IconButton } from '../ui/Button.tsx';
import { offerFocus } from '../ui/focus.ts';
import { uiWords } from '../ui/messages.ts';
import { useText } from '../ui/settings.ts';
import { useStore } from '../ui/store.ts';
import styles from './Diagram.module.css';
import { chartWords } from './messages.ts';
import { Picture, type Lights } from './Picture.tsx';
import { isDiagramOpen } from './switches.ts';
import { Viewport } from './Viewport.tsx';
import { watched } from './watched.ts';

function pathsIn(value: StateValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [
    key,
    ...pathsIn(inner).map((path) => `${key}.${path}`),
  ]);
}

/** Only the names of states and transitions get here, never the context with its cards. */
function lightsOf(trail: readonly Step[]): Lights {
  const paths = trail.map(({ snapshot }) => pathsIn(snapshot.value));
  return {
    active: new Set(paths.at(-1)),
    passed: new Set(paths.flat()),
    taken: new Set(trail.flatMap(({ transitions }) => transitions.map(nameOf))),
  };
}

export function Diagram(): ReactNode {
  const words = useText(chartWords);
  const { close } = useText(uiWords);
  const { match, trail = [] } = useStore(watched) ?? {};
  const layout = match && diagrams[match.game.id];
  const lights = lightsOf(trail);
  const leaf = layout?.states.find(
    ({ id, type }) => lights.active.has(id) && (type === 'atomic' || type === 'final'),
  );
  return (
    <aside className={styles.diagram} aria-label={words.diagram}>
      <div className={styles.head}>
        <h2 className="ellipsis">{words.diagram}</h2>
        <IconButton
          ref={offerFocus}
          icon={X}
          label={close}
          onClick={() => isDiagramOpen.set(false)}
        />
      </div>
      {layout && (
        <Viewport layout={layout} focus={leaf}>
          {(scale) => (
            <Picture
              layout={layout}
              lights={lights}
              scale={scale}
              label={`${words.activeState}: ${leaf?.id}`}
            />
          )}
        </Viewport>
      )}
      <p className={styles.caption} lang={leaf && 'en'}>
        <code>{leaf?.id}</code> {leaf?.description ?? words.noGame}
      </p>
    </aside>
  );
}
