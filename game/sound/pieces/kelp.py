"""The kelp forest: a swung groove in E Dorian, for flute and electric piano. The kalimba inverts the tune."""

from game.sound.score import Layer, Lead, Part, Piece, Section, layer

LAYERS = (
    *layer(
        Layer.DRIVE,
        Part("shaker", "xoxx", -17, -0.6),
        Part("conga", "..xo .o.x ..xo .xo.", -11, 0.5),
        Part("pluck", ".d.f e.d. .e.g f.ed", -12, 0.7),
    ),
    *layer(
        Layer.DANGER,
        Part("tom", "x.ox ..o. x.ox .oxo", -7, -0.3),
        Part("saw", "8858", -11, -0.3, 1),
    ),
    *layer(
        Layer.POWER,
        Part("kick", "x...", -1),
        Part("clap", ".... x... .... x..o", -8),
        Part("open-hat", "..x.", -17, 0.4),
        Part("chip", "dfeg fhge", -11, 0.6),
        Lead("lead", -11, 0.2),
    ),
)
BAND = (
    Part("kick", "x... ...x ..x. .... | x... ...x ..x. .o..", -1),
    Part("snare", ".... x... .o.. x... | .... x..o .... x..o", -9, -0.1),
    Part("hat", "x.xo x.xo x.xo xoxo", -18, 0.4),
    Part("bass", "1--. ..11 ..5- 8.5. | 1--. ..18 ..5- 3-.<", -3),
    Part("keys", "x--- ..o- ..x- -... | x--- ..o- .... ....", -11, 0.7),
    Part("tom", ".... .... ...o x.xo", -9, 0.4, bar=-1),
    *LAYERS,
)
SWAY = Part("kalimba", "d..e ..f. .e.. g.f.", -13, 0.7)
GLADE = (
    Part("kick", "x... .... ..x. ....", -2),
    Part("rim", ".... x... .... x..o", -13, -0.3),
    Part("sub", "1--- ---. ..1- 5-8-", -4),
    Part("choir", "x--- ---- ---- ----", -15, 0.8),
    Part("hat", "o.x.", -19, 0.4),
    *LAYERS,
)
FLUTE = Lead("flute", -6, -0.1)

OPENING = """B4:3 E5:1 F#5 B5:6 A5 G5 | F#5:3 E5:1 C#5 E5:6 -:4 |
    B4:3 E5:1 F#5 B5:4 D6 B5 A5 | C#6:3 B5:1 A5:8 -:4 |
    B5:3 A5:1 F#5 D5:6 E5 F#5 | A5:3 F#5:1 E5 C#5:6 -:4 | """

PIECE = Piece(
    key="Em",
    tempo=102,
    swing=0.28,
    reverb=1.6,
    sections=(
        Section(
            "Em7 | A7 | Em7 | A7 | Gmaj7 | F#m7 | Bm7 | A7",
            OPENING + "D5:3 E5:1 F#5 A5:4 F#5 E5 D5 | C#5:4 E5:8 -:4",
            (*BAND, FLUTE),
        ),
        Section(
            "Em7 | A7 | Em7 | A7 | Gmaj7 | F#m7 | Am7 Bm7 | Em7",
            OPENING + "E5:3 G5:1 A5:4 F#5:3 D5:1 B4:4 | E5:12 -:4",
            (*BAND, SWAY, FLUTE),
        ),
        Section(
            "Em7 | G | A7 | Em7 | Em7 | G | A7 | Bm7",
            """B5:3 F#5:1 E5 B4:4 - D5:1 E5:3 | D6:3 A5:1 G5 D5:4 - E5:1 G5:3 |
            E6:3 B5:1 A5 E5 G5 A5 C#6:4 | B5:8 -:8 |
            B5:3 F#5:1 E5 B4:4 - D5:1 E5:3 | D6:3 A5:1 G5 D5:4 - G5:1 B5:3 |
            C#6:3 B5:1 A5 G5 E5 G5 A5:4 | F#5:8 -:8""",
            (*GLADE, Lead("kalimba", -4)),
        ),
        Section(
            "Cmaj7 | D | Bm7 | Em7 | Cmaj7 | D | F#m7 | B7",
            """- G5 B5 G5 E6:6 D6 | ~:4 A5:4 F#5:6 - | - F#5 A5 F#5 D6:6 B5 | ~:4 G5:4 E5:6 - |
            - E5 G5 C6 B5:4 G5 E5 | A5:6 F#5 D5:4 F#5:4 |
            E5:3 F#5:1 A5 C#6:6 A5:4 | B5:6 A5 F#5:4 D#5:4""",
            (
                *BAND,
                Part("pad", "x--- ---- ---- ----", -17, 0.8),
                Part("crash", "x... .... .... ....", -17, 0.3, bar=0),
                FLUTE,
                Lead("keys", -11, 0.4, -1),
            ),
        ),
    ),
)
