"""Undo and Redo for a page whose state is its address."""

from collections.abc import Mapping

from msgspec import Struct

_DEPTH = 30


class Trail(Struct, frozen=True):
    """Queries: the present one, those before it and those that were undone, nearest last."""

    here: str = ""
    before: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()

    def at(self, query: str) -> "Trail":
        """This trail if it leads to `query`. Someone who opens another link starts a new one."""
        return self if query == self.here else Trail(query)

    def kept_in(self, trails: Mapping[str, "Trail"], page: str) -> Mapping[str, "Trail"]:
        """Only looking at another link does not cost the visitor their stored trail."""
        return {**trails, page: self} if self.before or self.undone else trails

    def to(self, query: str) -> "Trail":
        return self if query == self.here else Trail(query, (*self.before, self.here)[-_DEPTH:])

    def undo(self, otherwise: str) -> "Trail":
        """`otherwise` is where to go when the trail is empty, as it is for a shared link."""
        target = self.before[-1] if self.before else otherwise
        if target == self.here:
            return self
        return Trail(target, self.before[:-1], (*self.undone, self.here))

    def redo(self) -> "Trail":
        if not self.undone:
            return self
        return Trail(self.undone[-1], (*self.before, self.here), self.undone[:-1])
