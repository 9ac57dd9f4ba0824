import { Button, CardTable, Hand, HandCard, Plate, Prompt } from 'spieltisch/react';
import { pressProps, RoundTable, Trick, useCardChoice } from 'spieltisch/react';

export function Board(props) {
  const { seen, legal, players, viewer, mover, notice, send } = props;
  const play = ([move]) => move && send(move.text);
  const choice = useCardChoice(props, { onDrop: (_card, _place, moves) => play(moves) });
  const plates = players.map((_, seat) => (
    <Plate
      key={seat}
      seat={seat}
      score={seen.scores[seat]}
      isMover={seat === mover}
      backs={seat === viewer ? undefined : seen.handSizes[seat]}
      takes={seat === seen.lastTrick?.taker ? seen.lastTrick.cards : undefined}
    />
  ));
  const table = (
    <RoundTable plates={plates} near={typeof viewer === 'number' ? viewer : 0}>
      <Trick plays={seen.trick} />
    </RoundTable>
  );
  return (
    <CardTable seen={seen} legal={legal} table={table}>
      <Prompt notice={notice} name={players[mover]?.name}>
        Choose your cards.
      </Prompt>
      <Hand>
        {seen.hand.map((card) => (
          <HandCard key={card} {...choice.propsOf(card)} />
        ))}
      </Hand>
      <Button
        tone="accent"
        unavailable={choice.moves.length === 0}
        data-lit={choice.moves.length > 0 || undefined}
        {...pressProps({ onTap: () => play(choice.moves) })}
      >
        Play
      </Button>
    </CardTable>
  );
}
