import { Copy, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { loadFormats } from '../../games/formats.ts';
import type { Opened } from '../../games/open.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Note } from '../../ui/Fields.tsx';
import { useText } from '../../ui/settings.ts';
import { useLoaded } from '../loading.ts';
import { appWords } from '../messages.ts';
import { download } from './download.ts';
import styles from './saved.module.css';

interface ExportDialogProps {
  readonly opened: Opened;
  readonly onClose: () => void;
}

export function ExportDialog({ opened: { kit, match }, onClose }: ExportDialogProps): ReactNode {
  const words = useText(appWords);
  const [report, setReport] = useState('');
  const [date] = useState(() => new Date().toISOString());
  // The save itself can be exported even if the other formats fail to load.
  const formats = useLoaded(() => loadFormats(kit.game.id).catch(() => []));
  if (!formats) return null;

  const stem = `${kit.game.id}-${date.replace(/T.*/, '')}`;
  const files = [
    {
      label: words.saveFile,
      extension: 'json',
      text: () => `${JSON.stringify({ ...match.toSave(), date })}\n`,
    },
    ...formats.map((format) => ({
      label: format.extension.toUpperCase(),
      extension: format.extension,
      text: () => format.write(match, date),
    })),
  ];

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setReport(words.copied);
    } catch {
      setReport(words.notCopied);
    }
  }

  return (
    <Dialog title={words.exportTitle} onClose={onClose}>
      {files.map(({ label, extension, text }) => (
        <fieldset key={extension} className={styles.format}>
          <legend>{label}</legend>
          <ButtonRow>
            <Button icon={Download} onClick={() => download(`${stem}.${extension}`, text())}>
              {words.download}
            </Button>
            <Button icon={Copy} onClick={() => void copy(text())}>
              {words.copy}
            </Button>
          </ButtonRow>
        </fieldset>
      ))}
      <output>
        <Note>{report || words.exportNote}</Note>
      </output>
    </Dialog>
  );
}
