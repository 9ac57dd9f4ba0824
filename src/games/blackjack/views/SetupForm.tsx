import { useMemo, useState, type ReactNode } from 'react';
import { game, type Blackjack } from '../../../../machines/blackjack/game.ts';
import {
  DEFAULT_CHIPS,
  DEFAULT_RULES,
  MAX_DECKS,
  MAX_HANDS,
  MAX_PLAYERS,
  PAYOUTS,
  rulesSchema,
  type TableRules,
} from '../../../../machines/blackjack/setup.ts';
import { questionFor } from '../../../../machines/core/advisor.ts';
import { Match } from '../../../../machines/core/match.ts';
import { wholeBetween } from '../../../../machines/core/schema.ts';
import { adviceOf, useAdvice } from '../../../table/useAdvice.ts';
import { formats } from '../../../text/format.ts';
import { Fold, Note, Row, Segments, SelectRow, Switch } from '../../../ui/Fields.tsx';
import { Seats, StartForm, usePlayers } from '../../../ui/Seats.tsx';
import { createSetting, useText } from '../../../ui/settings.ts';
import { useStore } from '../../../ui/store.ts';
import type { SetupProps } from '../../page.ts';
import { boardWords } from '../messages/board.ts';

const SWITCHES = ['dealerHitsSoft17', 'doubleAfterSplit', 'insurance', 'surrender'] as const;

const seatCount = createSetting('blackjack.seats', wholeBetween(1, MAX_PLAYERS), 1);
const tableRules = createSetting<TableRules>('blackjack.rules', rulesSchema, DEFAULT_RULES);

function oneTo(most: number): [number, string][] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}

/** The edge is what the advisor says a bet is worth, so this asks it about an empty table. */
function Edge({ rules }: { readonly rules: TableRules }): ReactNode {
  const words = useText(boardWords).setup;
  const { margin } = useText(formats);
  const question = useMemo(() => {
    const match = new Match(game);
    match.start('', { players: [{ name: '', chips: DEFAULT_CHIPS }], rules });
    return questionFor(match, 0, 'hint');
  }, [rules]);
  const asked = useAdvice(game.id, question);
  const [edge] = Object.values(adviceOf(asked)?.values ?? {});
  const pending = asked === 'failed' ? words.unknown : words.working;
  return (
    <output>
      <Note>{words.edge(edge === undefined ? pending : margin(edge))}</Note>
    </output>
  );
}

export function SetupForm({ start }: SetupProps<Blackjack>): ReactNode {
  const words = useText(boardWords).setup;
  const count = useStore(seatCount);
  const rules = useStore(tableRules);
  const players = usePlayers(count);
  const [chips, setChips] = useState(String(DEFAULT_CHIPS));
  const change = (changes: Partial<TableRules>): void => tableRules.set({ ...rules, ...changes });
  const seated = players.map((player) => ({ ...player, chips: Number(chips) }));

  return (
    <StartForm onStart={() => start({ players: seated, rules })}>
      <Segments
        label={words.players}
        options={oneTo(MAX_PLAYERS)}
        value={count}
        onChange={seatCount.set}
      />
      <Seats count={count} />
      <Fold title={words.rules} gist={`${words.deckCount(rules.decks)} · ${rules.blackjackPays}`}>
        <Row label={words.chips}>
          <input
            type="text"
            inputMode="numeric"
            required
            // No separator: 1.000 is a thousand to some and one to others.
            pattern="[1-9][0-9]{0,8}"
            title={words.digitsOnly}
            value={chips}
            onChange={({ target }) => setChips(target.value)}
            // The browser can only point at a bad value that is not folded away.
            onInvalid={({ currentTarget }) =>
              currentTarget.closest('details')?.setAttribute('open', '')
            }
          />
        </Row>
        <SelectRow
          label={words.decks}
          options={oneTo(MAX_DECKS)}
          value={rules.decks}
          onChange={(decks) => change({ decks })}
        />
        <SelectRow
          label={words.blackjackPays}
          options={PAYOUTS.map((odds) => [odds, odds])}
          value={rules.blackjackPays}
          onChange={(blackjackPays) => change({ blackjackPays })}
        />
        <SelectRow
          label={words.maxHands}
          options={oneTo(MAX_HANDS)}
          value={rules.maxHands}
          onChange={(maxHands) => change({ maxHands })}
        />
        {SWITCHES.map((rule) => (
          <Switch
            key={rule}
            label={words[rule]}
            checked={rules[rule]}
            onChange={(isOn) => change({ [rule]: isOn })}
          />
        ))}
      </Fold>
      <Edge rules={rules} />
    </StartForm>
  );
}
