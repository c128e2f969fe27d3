"""The reef: a calypso in D major, for steel pan and marimba. The flute has the middle section."""

from game.sound.score import Layer, Lead, Part, Piece, Section, layer

LAYERS = (
    *layer(
        Layer.DRIVE,
        Part("open-hat", "..x.", -18, 0.4),
        Part("clap", ".... x... .... x...", -9),
        Part("pluck", "d.fd .fd. e.ge .ge.", -12, 0.7),
    ),
    *layer(
        Layer.DANGER,
        Part("tom", "x..o ..x. x..o .oxo", -7, -0.3),
        Part("saw", "8888", -11, 0.3, 1),
    ),
    *layer(
        Layer.POWER,
        Part("hat", "xoxx", -14, -0.4),
        Part("chip", "defg hgfe", -11, 0.6),
        Part("horn", "x-.x -.x- ..x- .x-.", -13, 0.6),
        Lead("lead", -10, -0.2),
    ),
)
BAND = (
    Part("kick", "x... x... x... x...", -2),
    Part("rim", "...x ..x. ...x ..x.", -12, -0.2),
    Part("shaker", "xoxo", -19, 0.5),
    Part("bass", "1--3 -.5. 1--5 -.8.", -3),
    Part("marimba", "..x. .ox. ..x. .ox.", -12, 0.7),
    Part("conga", ".... .... x.xo xoxx", -9, 0.4, bar=-1),
    *LAYERS,
)
SWELL = Part("pad", "x--- ---- x--- ----", -17, 0.8), Part("crash", "x... .... .... ....", -16, 0.3, bar=0)
CONGAS = Part("conga", "..o. ..xx ..o. o.x.", -13, -0.6)
BREAK = (
    Part("kick", "x... ..x. x... ....", -2),
    Part("shaker", "o.xo", -19, 0.5),
    Part("bass", "1--- -.1. 5--- ..8.", -3),
    Part("keys", "x--- --x- ---- ....", -13, 0.7),
    Part("rise", "x... .... .... ....", -16, bar=-1),
    CONGAS,
    *LAYERS,
)
PAN = Lead("steel", -4, 0.1)

OPENING = """A4 D5:1 E5:3 A5:4 F#5 A5 F#5 | G5:3 B5:3 G5 D5:4 -:4 |
    A4 C#5:1 E5:3 G5:4 E5 G5 E5 | F#5:3 A5:3 F#5 D5:4 -:4 |
    B4 D5:1 F#5:3 B5:4 A5 B5 A5 | G5:3 B5:3 D6 B5:4 A5 G5 | """
QUESTION = "D | G | A7 | D | Bm | G | Em7 | A", OPENING + "E5:3 G5:3 B5 A5:3 G5:3 F#5 | E5:6 F#5 E5:4 -:4"
ANSWER = "D | G | A7 | D | Bm | G | Em7 A | D", OPENING + "E5:3 G5:3 B5 A5:3 E5:3 C#5 | D5:8 -:8"

PIECE = Piece(
    key="D",
    tempo=128,
    reverb=1.2,
    sections=(
        Section(*QUESTION, (*BAND, PAN)),
        Section(*ANSWER, (*BAND, CONGAS, PAN, Lead("marimba", -11, -0.4, -1))),
        Section(
            "G | A | F#m7 | Bm | Em7 | A7 | D | D7",
            """B5:6 A5 B5:4 D6:4 | C#6:6 B5 A5:8 | A5:6 F#5 A5:4 C#6:4 | B5:6 A5 F#5:8 |
            G5:6 F#5 G5:4 B5:4 | A5:6 G5 E5:4 C#5:4 | D5:3 E5:3 F#5 A5:8 | C6:3 B5:3 A5 F#5:4 -:4""",
            (*BAND, *SWELL, Lead("flute", -7)),
        ),
        Section(
            "G | Gm6 | D/F# | B7 | Em7 | Bb | Asus4 | A7",
            """D5:1 G5:1 A5 D6 - B5 - G5:4 | D5:1 G5:1 A5 D6 - Bb5 - G5:4 |
            A4:1 D5:1 E5 A5 - F#5 - D5:4 | B4:1 D#5:1 F#5 B5 - A5 - F#5:4 |
            G5:3 E5:3 B4 E5:3 G5:3 B5 | Bb5:3 F5:3 D5 F5:3 Bb5:3 D6 |
            E6:3 D6:3 A5 E5:8 | C#6 B5 A5 G5 E5 C#5 -:4""",
            (*BREAK, Lead("marimba", -4, -0.1)),
        ),
        Section(*ANSWER, (*BAND, *SWELL, CONGAS, PAN, Lead("flute", -12, -0.3))),
    ),
)
