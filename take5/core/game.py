"""A whole game: deals follow each other until the end is reached."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from operator import add

from take5.core.cards import Rows
from take5.core.chance import check_seed, shuffled
from take5.core.deal import Deal
from take5.core.drawing import table_html
from take5.core.errors import Take5Error, as_tuple, check_type
from take5.core.formats import saved
from take5.core.limits import MAX_GAME_BYTES
from take5.core.real_deal import RealDeal, in_turn
from take5.core.rules import BASE_RULES, Rules, check_game, leaders
from take5.core.turn import Pending
from take5.core.view import Deals, View


@lru_cache(maxsize=1024)  # writing a link checks each deal against its seed
def shuffle_deal(seed: int, number: int, players: int, rules: Rules) -> Deal:
    """Deal `number` (from 0) of the game with this seed."""
    return Deal.from_deck(shuffled(rules.deck, seed, "deal", number), players, rules)


@dataclass(frozen=True, repr=False)
class Game:
    """Start one with `Game.new`. Every move returns a new game."""

    seed: int = 0
    deals: tuple[Deal, ...] = ()

    def __post_init__(self) -> None:
        if not (isinstance(self.deals, tuple) and self.deals and isinstance(self.deal, Deal)):
            raise Take5Error("use_new")

    @classmethod
    def new(cls, players: int = 4, seed: int = 0, rules: Rules = BASE_RULES) -> "Game":
        players, seed = check_game(players, rules), check_seed(seed)
        return cls(seed, (shuffle_deal(seed, 0, players, rules),))

    @classmethod
    def from_turns(
        cls,
        rows: Iterable[Iterable[int]],
        turns: Iterable[Iterable[int]],
        choices: Iterable[int] = (),
        rules: Rules = BASE_RULES,
    ) -> "Game":
        """A game of one whole deal that was played elsewhere.

        `rows` are the starting rows as they lay, `turns` all turns' cards by seat, and
        `choices` the rows that were picked, in the order asked for.
        """
        check_type(rules, Rules)
        real, picked = RealDeal.new(rows, turns, replace(rules, deals=1)), as_tuple(choices)
        for number, row in enumerate(picked):
            if not real.replayed().pending:
                raise Take5Error("too_many_choices", given=len(picked), needed=number)
            real = real.choose(row)
        deal = real.replayed()
        if deal.pending:
            with in_turn(len(deal.turns) - 1):
                raise Take5Error("choice_due", card=deal.pending.card)
        return cls(0, (deal,))

    @classmethod
    def from_deals(cls, seed: int, deals: Iterable[Deal]) -> "Game":
        """A game that was stored. No deal is asked for after one that could not follow."""
        following = iter(deals)
        checked = [next(following)]
        scores = (0,) * check_game(checked[0].players, checked[0].rules)
        for number, deal in enumerate(following, start=1):
            before = checked[-1]
            scores = tuple(map(add, scores, before.heads))
            ended = before.rules.ends_game(number, max(scores))
            if not before.is_over or ended or deal.players != before.players:
                raise Take5Error("deal_out_of_place", deal=number + 1)
            checked.append(deal)
        return cls(seed, tuple(checked))._continued(checked[-1])

    @classmethod
    def from_json(cls, text: str | bytes) -> "Game":
        """Load a saved game, replaying it under the rules."""
        return cls.from_deals(*saved.read_game(saved.parse_document(text, MAX_GAME_BYTES)))

    def to_json(self) -> str:
        return saved.write_game(self.seed, self.deals)

    @property
    def deal(self) -> Deal:
        """The deal in progress, or the last one."""
        return self.deals[-1]

    @property
    def players(self) -> int:
        return self.deal.players

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def rows(self) -> Rows:
        return self.deal.rows

    @property
    def pending(self) -> Pending | None:
        return self.deal.pending

    @cached_property
    def _before(self) -> tuple[tuple[int, ...], Deals]:
        """The scores and the turns of the deals before this one. Each move hands them on."""
        earlier, nothing = self.deals[:-1], (0,) * self.players
        scores = tuple(map(sum, zip(nothing, *(deal.heads for deal in earlier), strict=True)))
        return scores, tuple(deal.turns for deal in earlier)

    @property
    def scores(self) -> tuple[int, ...]:
        """Heads by seat, the deal in progress included."""
        return tuple(map(add, self._before[0], self.deal.heads))

    @property
    def is_over(self) -> bool:
        return self.deal.is_over and self.rules.ends_game(len(self.deals), max(self.scores))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the fewest heads; none until the game is over."""
        return leaders(self.scores) if self.is_over else ()

    def view(self, seat: int) -> View:
        carried, earlier = self._before
        return self.deal.view(seat, earlier, carried)

    def play(self, cards: Iterable[int]) -> "Game":
        """Reveal one card for each seat."""
        if self.is_over:
            raise Take5Error("game_over")
        return self._continued(self.deal.play(cards))

    def choose(self, row: int) -> "Game":
        """Answer the pending choice."""
        return self._continued(self.deal.choose(row))

    def with_deal(self, deal: Deal) -> "Game":
        """This game with its current deal replaced."""
        game = replace(self, deals=(*self.deals[:-1], deal))
        vars(game)["_before"] = self._before
        return game

    def __repr__(self) -> str:
        turn = min(len(self.deal.turns) + (self.pending is None), self.rules.hand_size)
        place = "over" if self.is_over else f"turn {turn}"
        return f"<Game: deal {len(self.deals)}, {place}, scores {self.scores}>"

    def _repr_html_(self) -> str:
        return table_html(self.rows, scores=self.scores, rules=self.rules)

    def _continued(self, deal: Deal) -> "Game":
        game = self.with_deal(deal)
        if not deal.is_over or game.is_over:
            return game
        self.rules.check_pace(len(game.deals), sum(game.scores))
        following = shuffle_deal(self.seed, len(self.deals), self.players, self.rules)
        return replace(game, deals=(*game.deals, following))
