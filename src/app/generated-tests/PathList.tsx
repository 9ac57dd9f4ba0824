import { Play, Workflow } from 'lucide-react';
import type { ComponentProps, PropsWithChildren, ReactNode } from 'react';
import { Link } from 'wouter';
import type { AnyStateMachine } from 'xstate';
import { descendantsOf, nameOf, pathOf, transitionsOf } from '../../../machines/core/chart.ts';
import { gameIds, titleOf } from '../../catalog/list.ts';
import { showPicture } from '../../chart/size.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold, Note } from '../../ui/Fields.tsx';
import { useLanguage, useText } from '../../ui/settings.ts';
import { routes } from '../shell/routes.ts';
import { pathWords } from './messages.ts';
import links from '../shell/tabs.module.css';
import styles from './paths.module.css';
import { RECORDED_CHARTS } from './recorded.ts';

interface TabsProps {
  readonly gameId: string;
  /** Set if the paths are not the game's own. */
  readonly chart?: string;
}

function ChartTabs({ gameId, chart }: TabsProps): ReactNode {
  const words = useText(pathWords);
  const language = useLanguage();
  return (
    <nav className={styles.charts} aria-label={words.charts}>
      <div className={links.tabs}>
        {gameIds().map((id) => (
          <Link key={id} href={routes.paths(id)} aria-current={!chart && id === gameId && 'page'}>
            {titleOf(id, language)}
          </Link>
        ))}
      </div>
      <div className={links.tabs}>
        {RECORDED_CHARTS.map((id) => (
          <Link key={id} href={routes.chartPaths(gameId, id)} aria-current={id === chart && 'page'}>
            <code>{id}</code>
          </Link>
        ))}
      </div>
    </nav>
  );
}

interface ListProps extends TabsProps {
  readonly machine: AnyStateMachine;
  /** The states and transitions that the paths reach, by name. */
  readonly covered: ReadonlySet<string>;
  /** Undefined while they are being generated. */
  readonly count: number | undefined;
  readonly about: string;
  readonly children: ReactNode;
}

/** One chart's paths, beneath their coverage. */
export function PathList({
  machine,
  covered,
  count,
  about,
  children,
  ...tabs
}: ListProps): ReactNode {
  const words = useText(pathWords);
  const share = (names: readonly string[]): string =>
    words.of(names.filter((name) => covered.has(name)).length, names.length);
  const states = share(descendantsOf(machine.root).map(pathOf));
  const transitions = share(transitionsOf(machine).map(nameOf));
  return (
    <div className={styles.list} data-scrolls>
      <ChartTabs {...tabs} />
      <h2 aria-live="polite">
        {count === undefined ? words.generating : words.coverage(count, states, transitions)}
      </h2>
      <Note>{about}</Note>
      <Button icon={Workflow} onClick={showPicture}>
        {words.onDiagram}
      </Button>
      {children}
    </div>
  );
}

type FoldProps = PropsWithChildren<{ readonly name: string; readonly count: number }>;

/** The paths from one start. */
export function StartFold({ name, count, children }: FoldProps): ReactNode {
  return (
    <Fold title={name} gist={useText(pathWords).count(count)}>
      {children}
    </Fold>
  );
}

interface ButtonProps extends ComponentProps<'button'> {
  readonly events: readonly string[];
}

export function PathButton({ events, ...rest }: ButtonProps): ReactNode {
  const { noEvent } = useText(pathWords);
  return (
    <button type="button" className={styles.path} {...rest}>
      <Play aria-hidden />
      <span>{events.join(' → ') || noEvent}</span>
    </button>
  );
}
