"""How a game stood when a deal began, for a deal that is judged apart from its game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from take5.core.formats import links
from take5.core.rules import BASE_RULES, Rules
from take5.core.view import View, check_scores


@dataclass(frozen=True)
class GameSoFar:
    """`deals_left` come after this one, in a game with a fixed number of deals."""

    scores: tuple[int, ...]
    target: int = BASE_RULES.target
    deals_left: int | None = None

    @classmethod
    def of(cls, view: View) -> "GameSoFar":
        in_deal = zip(view.scores, *(turn.penalties for turn in view.history), strict=True)
        scores = tuple(max(score - sum(taken), 0) for score, *taken in in_deal)
        return cls(scores, view.rules.target, view.deals_left)

    def ending(self, rules: Rules, earlier: int) -> Rules:
        """Those rules with this game's end, for a view that knows of so many earlier deals."""
        deals = None if self.deals_left is None else earlier + 1 + self.deals_left
        return replace(rules, target=self.target, deals=deals)

    def before(self, heads: Sequence[int]) -> "GameSoFar":
        """One deal earlier, in which these heads were taken."""
        scores = tuple(max(now - taken, 0) for now, taken in zip(self.scores, heads, strict=True))
        left = None if self.deals_left is None else self.deals_left + 1
        return GameSoFar(scores, self.target, left)

    def seen_from(self, seat: int) -> "GameSoFar":
        scores = self.scores
        return replace(self, scores=(scores[seat], *scores[:seat], *scores[seat + 1 :]))

    def to_link(self) -> dict[str, str]:
        target = None if self.target == BASE_RULES.target else self.target
        fields = {"scores": links.write_cards(self.scores), "to": target, "left": self.deals_left}
        return {name: str(value) for name, value in fields.items() if value is not None}

    @classmethod
    def from_link(cls, params: links.Params, players: int) -> "GameSoFar | None":
        if not (scores := links.read_scores(params)):
            return None
        left = links.read_number(params, "left") if "left" in params else None
        target = links.read_number(params, "to", BASE_RULES.target)
        so_far = cls(check_scores(scores, players), target, left)
        so_far.ending(BASE_RULES, 0)  # refuses an end that no game has
        return so_far
