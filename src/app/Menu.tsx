import { Download, ExternalLink, FolderOpen, Info, Plus, Upload, Workflow } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { chartWords } from '../chart/messages.ts';
import { isDiagramOpen, openInspector, revealsHidden } from '../chart/switches.ts';
import type { Opened } from '../games/open.ts';
import { LANGUAGES } from '../text/language.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Segments, StoredSwitch } from '../ui/Fields.tsx';
import { fourColours, language, soundOn, useLanguage, useText } from '../ui/settings.ts';
import { Credits } from './Credits.tsx';
import styles from './Menu.module.css';
import { appWords } from './messages.ts';
import { routes } from './routes.ts';
import { ExportDialog } from './saved/ExportDialog.tsx';
import { importing } from './saved/importing.ts';

interface MenuProps {
  readonly gameId: string;
  readonly opened: Opened | undefined;
  readonly onClose: () => void;
}

export function Menu({ gameId, opened, onClose }: MenuProps): ReactNode {
  const words = useText(appWords);
  const chart = useText(chartWords);
  const chosenLanguage = useLanguage();
  const [, navigate] = useLocation();
  const [next, setNext] = useState<'export' | 'credits' | null>(null);
  const closing = (action: () => unknown) => (): void => {
    onClose();
    action();
  };

  if (next === 'credits') return <Credits onClose={onClose} />;
  if (next === 'export' && opened) return <ExportDialog opened={opened} onClose={onClose} />;
  return (
    <Dialog title={words.menu} onClose={onClose}>
      <div className={styles.items}>
        <Button icon={Plus} onClick={closing(() => navigate(routes.setup(gameId)))}>
          {words.newGame}
        </Button>
        <Button icon={FolderOpen} onClick={closing(() => navigate(routes.saved))}>
          {words.saved}
        </Button>
        <Button icon={Upload} onClick={closing(() => importing.set({ source: null }))}>
          {words.import}
        </Button>
        <Button icon={Download} disabled={!opened} onClick={() => setNext('export')}>
          {words.export}
        </Button>
      </div>
      <div>
        <Segments
          label={words.language}
          options={LANGUAGES.map((code) => [code, words.languages[code]])}
          value={chosenLanguage}
          onChange={language.set}
        />
        <StoredSwitch label={words.sound} store={soundOn} />
        <StoredSwitch label={words.fourColours} store={fourColours} />
      </div>
      <div className={styles.hood}>
        <h3>{words.underTheHood}</h3>
        <Button tone="quiet" icon={Workflow} onClick={closing(() => isDiagramOpen.set(true))}>
          {chart.diagram}
        </Button>
        <Button tone="quiet" icon={ExternalLink} onClick={closing(openInspector)}>
          {chart.inspector}
        </Button>
        <StoredSwitch label={chart.revealHidden} store={revealsHidden} />
        <Button tone="quiet" icon={Info} onClick={() => setNext('credits')}>
          {words.credits}
        </Button>
      </div>
    </Dialog>
  );
}
