"""A bot that is a different class in some modes."""

from typing import Any, ClassVar


class ByMode:
    """Stands in for a `Bot`, and hands each step to the variant for the mode being played."""

    variants: ClassVar[dict[str, type]]
    """By mode; under `""` for all the rest."""

    def __init__(self, seed: int, player: int = 0) -> None:
        self.player, self._seed = player, seed
        self._bots: dict[str, Any] = {}

    def command(self, simulation: Any) -> Any:
        return self._bot(simulation.res.mode).command(simulation)

    def buttons(self, simulation: Any) -> Any:
        return self._bot(simulation.res.mode).buttons(simulation)

    def _bot(self, mode: str) -> Any:
        if mode not in self._bots:
            self._bots[mode] = self.variants.get(mode, self.variants[""])(self._seed, self.player)
        return self._bots[mode]


def with_variant(bot: type, mode: str, variant: type) -> type[ByMode]:
    variants = bot.variants if issubclass(bot, ByMode) else {"": bot}
    return type(bot.__name__, (ByMode,), {"variants": variants | {mode: variant}})
