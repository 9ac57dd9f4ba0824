import { Check, Copy, Share2 } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { urlOfRoute } from '../../../online/links.ts';
import { Button, ButtonRow } from '../../../ui/Button.tsx';
import { copyText } from '../../../ui/clipboard.ts';
import { Complaint, Note } from '../../../ui/Fields.tsx';
import { catchFocus } from '../../../ui/focus.ts';
import { useText } from '../../../ui/settings.ts';
import { share, type ShareOutcome } from '../../../ui/share.ts';
import { onlineWords } from '../messages.ts';
import styles from '../parts/online.module.css';
import type { Reach } from '../connection/server.ts';

const QUIET_ZONE = 2;
const SHARE_COMMAND = 'npm start -- --share';

function QrCode({ text }: { readonly text: string }): ReactNode {
  const words = useText(onlineWords);
  const { size, data } = useMemo(() => encode(text, { border: QUIET_ZONE }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg role="img" aria-label={words.qrCode} className={styles.qr} viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join('')} />
    </svg>
  );
}

interface ShareLinkProps {
  readonly reach: Reach | null;
  readonly route: string;
  readonly label: string;
  /** The words that go with it to the share sheet. A private link has none, and is not offered there. */
  readonly message?: string;
  /** For a screen that people read from afar. */
  readonly isOnlyShown?: boolean;
  /** Goes beneath the QR code. */
  readonly children?: ReactNode;
}

/** A link for another device, or what to do so that there can be one. */
export function ShareLink(props: ShareLinkProps): ReactNode {
  const { reach, route, label, message, isOnlyShown, children } = props;
  const words = useText(onlineWords);
  const [outcome, setOutcome] = useState<ShareOutcome>();
  const [isSheetRefused, setSheetRefused] = useState(false);
  if (reach?.type === 'loopback') {
    return (
      <div className={styles.howToShare}>
        <p>{words.loopback}</p>
        <code>{SHARE_COMMAND}</code>
        <Note>{words.tableStays}</Note>
      </div>
    );
  }
  if (reach?.type !== 'shared') return <div className={styles.share} />;
  const url = urlOfRoute(reach.address, route);
  if (isOnlyShown) {
    return (
      <div className={styles.poster}>
        <QrCode text={url} />
        {children}
        <Note>{reach.address}</Note>
      </div>
    );
  }
  const isCopied = outcome === 'copied';

  async function send(text: string): Promise<void> {
    const result = await share({ text, url });
    setSheetRefused(result === 'copied');
    setOutcome(result);
  }

  return (
    <div className={styles.share}>
      <QrCode text={url} />
      {children}
      <input
        type="text"
        readOnly
        aria-label={label}
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <ButtonRow>
        <Button
          ref={catchFocus}
          tone="accent"
          icon={isCopied ? Check : Copy}
          onClick={() => setOutcome(copyText(url) ? 'copied' : 'failed')}
        >
          <span aria-live="polite">{isCopied ? words.copied : words.copyLink}</span>
        </Button>
        {message !== undefined && 'share' in navigator && (
          <Button icon={Share2} onClick={() => void send(message)}>
            {words.share}
          </Button>
        )}
      </ButtonRow>
      {isCopied && isSheetRefused && <Note>{words.copiedInstead}</Note>}
      {outcome === 'failed' && <Complaint>{words.copyByHand}</Complaint>}
    </div>
  );
}
