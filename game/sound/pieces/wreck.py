"""The wreck: a 12/8 shanty in G minor, for accordion and stamping feet. The ship's bell slows the tune."""

from game.sound.score import Layer, Lead, Part, Piece, Section, layer

LAYERS = (
    *layer(
        Layer.DRIVE,
        Part("snare", "o.o x.o ooo x.o", -11, -0.2),
        Part("pluck", "def gfe", -12, 0.7),
    ),
    *layer(
        Layer.DANGER,
        Part("tom", "x.o x.o xoo x.o", -7, 0.3),
        Part("saw", "888", -11, -0.3, 1),
    ),
    *layer(
        Layer.POWER,
        Part("kick", "x..", -1),
        Part("open-hat", "..x", -17, 0.4),
        Part("chip", "dfg hgf", -10, 0.6),
        Lead("lead", -9, 0.2),
    ),
)
BAND = (
    Part("kick", "x.. ... x.. ..o", -1),
    Part("clap", "... x.. ... x..", -10, 0.2),
    Part("shaker", "x.o", -18, -0.5),
    Part("bass", "1-. ... 5-. ... | 1-. ..1 5-. 3-<", -2),
    Part("pluck", "..o x-. ..o x-.", -12, 0.7),
    Part("accordion", "x-- --- x-- ---", -19, 0.8),
    Part("tom", "... ... x.o xox", -8, -0.4, bar=-1),
    *LAYERS,
)
TOLL = Part("bell", "8-- --- --- ---", -10, -0.5, 1, bar=0)
CREW = Part("choir", "x-- --- --- ---", -14, 0.8)
HOLD = (
    Part("taiko", "x.. ... ... ..o", -3),
    Part("rim", "... x.o ... x..", -14, 0.5),
    Part("sub", "1-- --- 1-- ---", -4),
    Part("pluck", "a.c d.c b.c d.c", -11, 0.6),
    Part("rise", "x.. ... ... ...", -17, bar=-1),
    CREW,
    *LAYERS,
)

OPENING = """D5 G5:1 G5 A5:1 D6:3 Bb5 G5:1 | Bb5 A5:1 G5 F5:1 G5:3 Eb5:3 |
    C5 F5:1 F5 G5:1 C6:3 A5 F5:1 | A5 G5:1 F5 E5:1 D5:5 -:1 |
    D5 G5:1 G5 A5:1 D6:3 Bb5 G5:1 | Eb6 D6:1 C6 Bb5:1 G5:3 Bb5:3 | """

PIECE = Piece(
    key="Gm",
    tempo=114,
    steps=3,
    reverb=1.9,
    level=0.5,
    sections=(
        Section(
            "Gm | Gm Eb | F | Dm | Gm | Eb | Cm | D7",
            OPENING + "C6 Bb5:1 A5 G5:1 Eb5:3 G5:3 | F#5:3 A5:3 D5:3 -:3",
            (*BAND, TOLL, Lead("accordion", -6, 0, -1)),
        ),
        Section(
            "Gm | Gm Eb | F | Dm | Gm | Eb | Cm D7 | Gm",
            OPENING + "C6 Bb5:1 G5:3 A5 F#5:1 D5:3 | G5:9 -:3",
            (*BAND, Lead("accordion", -8, -0.2, -1), Lead("flute", -9, 0.3)),
        ),
        Section(
            "Bb | F | Gm | Dm | Eb | Bb | Cm | D7",
            """F5:3 Bb5:3 D6:5 C6:1 | C6:3 A5:3 F5:6 | G5:3 Bb5:3 D6:5 Bb5:1 | A5:3 F5:3 D5:6 |
            Eb5 F5:1 G5:3 Bb5:5 G5:1 | F5 G5:1 F5:3 D5:6 |
            Eb5 G5:1 C6:3 Eb6:3 C6:3 | D6:6 C6:1 A5:1 F#5:1 D5:3""",
            (
                *BAND,
                CREW,
                Part("crash", "x.. ... ... ...", -16, 0.3, bar=0),
                Lead("accordion", -8, 0.2),
                Lead("choir", -9, -0.2, -1),
            ),
        ),
        Section(
            "Gm | Gm/F | Em7b5 | Ebmaj7 | Cm | Ab | Dsus4 | D7",
            """D5:3 G5:3 A5:3 D6:3 | Bb5:12 | D5:3 G5:3 Bb5:3 E6:3 | D6:12 |
            G5:3 C6:3 D6:3 Eb6:3 | C6:6 Ab5:6 | G5:6 A5:6 | F#5:9 -:3""",
            (*HOLD, Lead("bell", -6, 0.1)),
        ),
    ),
)
