"""The music, in the notation of `game.sound.score`.

Every piece has the lamp motif, which rises from the fifth through the tonic and second to the fifth above
(C F G C in the title theme). Each zone plays it in its own mode and rhythm.
"""

from typing import Final

from game.sound.pieces import kelp, reef, title, trench, vents, wreck

PIECES: Final = {
    "title": title.PIECE,
    "reef": reef.PIECE,
    "kelp": kelp.PIECE,
    "wreck": wreck.PIECE,
    "vents": vents.PIECE,
    "trench": trench.PIECE,
}
