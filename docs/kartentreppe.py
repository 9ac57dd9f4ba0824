"""Kartentreppe, with an adapter for `spieltisch conform kartentreppe -- python3 kartentreppe.py`."""

import json
import sys

POINTS = {"A": 1, "T": 10, "J": 10, "Q": 15, "K": 20}
DESTROY_COST = 5


class Illegal(Exception):
    pass


def points(card):
    return POINTS.get(card[0]) or int(card[0])


def fits(card, other):
    return card[0] == other[0] or card[1] == other[1]


class Game:
    def __init__(self, deck, first):
        cards = iter(deck)
        self.hands = [[next(cards) for _ in range(5)] for _ in range(2)]
        self.columns = [[next(cards) for _ in range(height)] for height in (5, 4, 3, 2, 1)]
        self.draw_pile = list(cards)
        self.discard_pile = []
        self.scores = [0, 0]
        self.mover = first
        self.has_destroyed = False
        self.has_progress = False
        self.ending = None

    def play(self, seat, move, shuffle):
        if self.ending:
            raise Illegal("the game is over")
        if seat != self.mover:
            raise Illegal("not your turn")
        verb, *words = move.split()
        if verb == "destroy":
            self.destroy(self.column(words[0]))
        elif verb == "combine":
            self.combine(self.held(words[0]), self.column(words[1]))
        else:
            self.discard(self.held(words[0]))
        if not any(self.columns):
            self.ending = "staircaseCleared"
        elif verb != "destroy":
            self.end_turn(shuffle)

    def held(self, card):
        if card not in self.hands[self.mover]:
            raise Illegal("not in your hand")
        return card

    def column(self, number):
        column = self.columns[int(number) - 1]
        if not column:
            raise Illegal("that column is empty")
        return column

    def destroy(self, column):
        if self.has_destroyed:
            raise Illegal("only once a turn")
        if self.scores[self.mover] < DESTROY_COST:
            raise Illegal("too few points")
        self.discard_pile.append(column.pop())
        self.scores[self.mover] -= DESTROY_COST
        self.has_destroyed = self.has_progress = True

    def combine(self, card, column):
        if not fits(card, column[-1]):
            raise Illegal("neither suit nor rank agrees")
        self.hands[self.mover].remove(card)
        self.scores[self.mover] += points(card) + points(column.pop())
        self.has_progress = True

    def discard(self, card):
        self.hands[self.mover].remove(card)
        self.discard_pile.append(card)

    def end_turn(self, shuffle):
        self.hands[self.mover].append(self.draw_pile.pop(0))
        if not self.draw_pile:
            if not self.discard_pile:
                self.ending = "noCardsLeft"
            elif not self.has_progress:
                self.ending = "noProgress"
            else:
                self.draw_pile = shuffle(self.discard_pile)
                self.discard_pile = []
                self.has_progress = False
        self.mover = 1 - self.mover
        self.has_destroyed = False

    def winner(self):
        if not self.ending or self.scores[0] == self.scores[1]:
            return None
        return 0 if self.scores[0] > self.scores[1] else 1


# The adapter


def status(game):
    seen = {
        "hand": [] if game.ending else game.hands[game.mover],
        "columns": [{"height": len(c), "open": c[-1] if c else None} for c in game.columns],
        "scores": game.scores,
        "drawPile": len(game.draw_pile),
        "discardPile": game.discard_pile,
        "ending": game.ending,
        "winner": game.winner(),
    }
    return {"over": bool(game.ending), "toMove": None if game.ending else game.mover, "seen": seen}


for line in sys.stdin:
    step = json.loads(line)
    refusal = {}
    if "game" in step:
        game = Game(step["setup"]["deck"], step["setup"]["first"])
    else:
        # Where the game would shuffle, it takes the order that came with the move.
        orders = iter(step["shuffles"])
        try:
            game.play(step["seat"], step["move"], shuffle=lambda cards: next(orders, cards))
        except Illegal as reason:
            refusal = {"error": str(reason)}
    print(json.dumps({**status(game), **refusal}), flush=True)
