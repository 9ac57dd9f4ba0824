import { useEffect, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { formatTableId } from '../../online/ids.ts';
import { Button } from '../../ui/Button.tsx';
import { useText } from '../../ui/settings.ts';
import { routes } from '../routes.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { keepTable } from './keptTables.ts';
import { onlineWords } from './messages.ts';
import { Connecting, NoTable } from './NoTable.tsx';
import { heldToken } from './tokens.ts';
import { useVisit } from './useVisit.ts';

interface PrivateSeatProps {
  readonly table: string;
  readonly token: string;
}

/** This also gets the token out of the address bar and the history. */
function goToTable(table: string): void {
  navigate(routes.invitation(table), { replace: true });
}

function takeSeat(table: string, token: string): void {
  if (heldToken(table) !== token) keepTable(table, token);
  goToTable(table);
}

/** Takes over the seat of a private link, once the server has accepted its token. */
export function PrivateSeat({ table, token }: PrivateSeatProps): ReactNode {
  const words = useText(onlineWords);
  const { state } = useVisit(table, token);
  const { status, error, tries } = state.context;
  const held = heldToken(table);
  const mustChoose = held !== undefined && held !== token;
  const isSettled = status !== null && !mustChoose;

  useEffect(() => {
    if (isSettled) takeSeat(table, token);
  }, [isSettled, table, token]);

  if (state.matches('turnedAway')) {
    if (error?.code !== 'notSeated') return <CodeEntry unknown={formatTableId(table)} />;
    return (
      <NoTable
        title={words.badLink}
        text={mustChoose ? words.badLinkSeatStays : words.badLinkDetail}
      >
        <Button tone="accent" onClick={() => goToTable(table)}>
          {words.backToTable}
        </Button>
      </NoTable>
    );
  }
  if (!status || isSettled) return <Connecting hasFailed={tries > 0} />;
  return (
    <NoTable title={words.otherSeat} text={words.otherSeatDetail}>
      <Button tone="accent" onClick={() => goToTable(table)}>
        {words.keepSeat}
      </Button>
      <Button onClick={() => takeSeat(table, token)}>{words.switchSeat}</Button>
    </NoTable>
  );
}
