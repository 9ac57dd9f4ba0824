import { useState, type ReactNode } from 'react';
import { formats } from 'spieltisch/core';
import {
  createSetting,
  Fold,
  labelled,
  Note,
  Row,
  SeatCount,
  Seats,
  Segments,
  SelectRow,
  StartForm,
  Switch,
  usePlayers,
  useSeatCount,
  useStore,
  useText,
  type Choice,
  type SetupProps,
} from 'spieltisch/react';
import {
  DEFAULT_CHIPS,
  DEFAULT_RULES,
  DOUBLES,
  inForce,
  MAX_DECKS,
  MAX_HANDS,
  PAYOUTS,
  rulesSchema,
  type TableRules,
} from '../../../../machines/blackjack/setup.ts';
import type { Blackjack } from '../../../../machines/blackjack/types.ts';
import { CoachButton } from '../coach/CoachButton.tsx';
import { useStrategy } from '../coach/workers.ts';
import { boardWords } from '../messages/board.ts';
import { TABLES } from '../tables.ts';

const SWITCHES = [
  'dealerHitsSoft17',
  'doubleAfterSplit',
  'holeCard',
  'insurance',
  'surrender',
] as const;
const TABLE_NAMES = ['classic', 'vegas', 'european'] as const;
const PENETRATIONS = [0.25, 0.5, 0.65, 0.75, 0.85, 0.9];

const tableRules = createSetting<Partial<TableRules>>(
  'blackjack.rules',
  rulesSchema,
  DEFAULT_RULES,
);

function oneTo(most: number): [number, string][] {
  return Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)]);
}

function Edge({ rules }: { readonly rules: TableRules }): ReactNode {
  const words = useText(boardWords).setup;
  const { margin } = useText(formats);
  const strategy = useStrategy(rules);
  const pending = strategy === 'failed' ? words.unknown : words.working;
  return (
    <output>
      <Note>{words.edge(typeof strategy === 'string' ? pending : margin(strategy.edge))}</Note>
    </output>
  );
}

type Listed = 'decks' | 'blackjackPays' | 'maxHands' | 'penetration' | 'doubleOn';

export function SetupForm({ game, start }: SetupProps<Blackjack>): ReactNode {
  const words = useText(boardWords).setup;
  const count = useSeatCount(game);
  const rules = inForce(useStore(tableRules));
  const { percent } = useText(formats);
  const named = TABLE_NAMES.find((name) => JSON.stringify(TABLES[name]) === JSON.stringify(rules));
  const players = usePlayers(count);
  const [chips, setChips] = useState(String(DEFAULT_CHIPS));
  const change = (changes: Partial<TableRules>): void => tableRules.set({ ...rules, ...changes });
  const choiceOf = <Rule extends Listed>(rule: Rule): Choice<TableRules[Rule]> => ({
    label: words[rule],
    value: rules[rule],
    onChange: (value) => change({ [rule]: value }),
  });
  const seated = players.map((player) => ({ ...player, chips: Number(chips) }));

  return (
    <StartForm
      more={<CoachButton rules={rules} />}
      players={players}
      onStart={() => start({ players: seated, rules })}
    >
      <SeatCount game={game} />
      <Seats count={count} />
      <Segments
        label={words.table}
        options={labelled(TABLE_NAMES, words.tables)}
        value={named}
        onChange={(name) => name && tableRules.set(TABLES[name])}
      />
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
        <SelectRow {...choiceOf('decks')} options={oneTo(MAX_DECKS)} />
        <SelectRow {...choiceOf('blackjackPays')} options={PAYOUTS.map((odds) => [odds, odds])} />
        <SelectRow {...choiceOf('maxHands')} options={oneTo(MAX_HANDS)} />
        <SelectRow
          {...choiceOf('penetration')}
          options={[
            [0, words.everyRound],
            ...PENETRATIONS.map((share) => [share, words.after(percent(share))] as const),
          ]}
        />
        <SelectRow
          {...choiceOf('doubleOn')}
          options={DOUBLES.map((totals) => [
            totals,
            totals === 'any' ? words.anyTwo : totals.replace('-', '–'),
          ])}
        />
        {SWITCHES.filter((rule) => rule !== 'surrender' || rules.holeCard).map((rule) => (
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
