"""The vents: a breakbeat in B Phrygian, with an acid bass, anvils and steam. A long line rises out of it."""

from game.sound.score import Layer, Lead, Part, Piece, Section, layer

LAYERS = (
    *layer(
        Layer.DRIVE,
        Part("shaker", "xoxx", -16, -0.6),
        Part("open-hat", "..x.", -18, 0.5),
        Part("pluck", "d.df .d.g .d.f e.d.", -11, 0.7),
    ),
    *layer(
        Layer.DANGER,
        Part("tom", "x.ox .ox. x.ox oxox", -7, 0.3),
        Part("saw", "g.g. ggg.", -12, 0.5),
    ),
    *layer(
        Layer.POWER,
        Part("kick", "x...", -1),
        Part("clap", ".... x... .... x.x.", -8),
        Part("chip", "dgeh fgef", -11, 0.6),
        Lead("lead", -11, -0.3, 1),
    ),
)
BAND = (
    Part("kick", "x... ..x. ..x. .... | x... ..x. ..xo ....", -1),
    Part("snare", ".... x... .o.. x... | .... x..o .o.. x..o", -6),
    Part("hat", "x.xo", -17, 0.4),
    Part("acid", "1.11 8.1. 11.8 1.51", -6),
    Part("sub", "1--- --1- --1- ----", -7),
    Part("pad", "x--- ---- x--- ----", -17, 0.9),
    Part("steam", ".... .... .... .... | .... .... ..x. ....", -17, -0.7),
    Part("snare", ".... .... oooo xoxx", -8, 0.2, bar=-1),
    *LAYERS,
)
FORGE = Part("anvil", "...x .... ..o. .... | ...x ..o. .... x...", -14, 0.6)
CRASH = Part("crash", "x... .... .... ....", -14, -0.3, bar=0)
SMOKE = (
    Part("taiko", "x... .... ..o. ....", -2),
    Part("snare", ".... .... x... ....", -8),
    Part("hat", "o.o. x.oo", -18, 0.4),
    Part("acid", "1..1 ..1. .1.. 8.1.", -4),
    Part("choir", "x--- ---- ---- ----", -15, 0.8),
    Part("steam", "x... .... .... .... | .... .... .... ....", -16, 0.7),
    Part("rise", "x... .... .... ....", -13, bar=-1),
    FORGE,
    *LAYERS,
)
RIFF = Lead("saw", -6)

OPENING = """F#4 B4 C5:1 F#5:3 - F#5 E5 D5 | B4:3 D5:3 B4:4 -:6 |
    G4 C5 D5:1 G5:3 - G5 F#5 E5 | F#5:3 D5:3 B4:4 -:6 |
    F#4 B4 C5:1 F#5:3 - F#5 G5 A5 | B5:3 A5:3 F#5:4 - E5 F#5 | """
QUESTION = "Bm | Bm | C | Bm | Bm | Bm | Am | C", OPENING + "A5:3 E5:3 C5 E5:3 A5:3 G5 | G5:3 E5:3 C5:6 -:4"
ANSWER = "Bm | Bm | C | Bm | Bm | Bm | Am C | Bm", OPENING + "A5:3 E5:3 C5 G5:3 E5:3 C5 | B4:10 -:6"

PIECE = Piece(
    key="Bm",
    tempo=142,
    reverb=1.3,
    sections=(
        Section(*QUESTION, (*BAND, CRASH, RIFF)),
        Section(*ANSWER, (*BAND, FORGE, RIFF, Lead("horn", -12, 0.3, -1))),
        Section(
            "Bm | C | Bm | C | Em | F | Em | D",
            """F#5:3 B5:3 F#5 -:8 | G5:3 C6:3 G5 -:8 | F#5:3 B5:3 D6 B5:4 F#5:4 | G5:3 C6:3 E6 C6:8 |
            B5:3 E6:3 B5 -:8 | C6:3 F6:3 C6 -:8 | B5:3 E6:3 B5 G5:4 E5:4 | F#5:4 A5:4 D6:4 A5:4""",
            (*SMOKE, Lead("bell", -7, -0.1)),
        ),
        Section(
            "Em | C | G | D | Em | C | Am | F#",
            """B5:12 A5 G5 | E5:8 G5:4 C6:4 | B5:12 A5 G5 | A5:8 F#5:4 D5:4 |
            B5:8 E6:6 D6 | C6:6 B5 G5:8 | A5:6 B5 C6:4 E6:4 | C#6:6 A#5 F#5:8""",
            (*BAND, CRASH, Lead("lead", -8, 0.2), Lead("horn", -9, -0.2, -1)),
        ),
        Section(*ANSWER, (*BAND, CRASH, FORGE, RIFF, Lead("bell", -14, -0.4, 1))),
    ),
)
