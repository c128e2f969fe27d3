"""The trench: a slow march in C minor over a heartbeat, for choir, horn and great drums."""

from game.sound.score import Layer, Lead, Part, Piece, Section, layer

LAYERS = (
    *layer(
        Layer.DRIVE,
        Part("hat", "xoxo xoxx", -17, 0.5),
        Part("snare", ".... x... .... x..o", -9, -0.1),
        Part("kalimba", "dfeg fdge", -13, 0.7),
    ),
    *layer(
        Layer.DANGER,
        Part("tom", "xo.o xo.o xo.o xoxo", -7, -0.4),
        Part("saw", "8888", -10, 0.3, 1),
    ),
    *layer(
        Layer.POWER,
        Part("kick", "x.x.", -2),
        Part("clap", "..x.", -10),
        Part("open-hat", ".x.x", -19, -0.4),
        Part("chip", "defg hgfe", -11, 0.6),
        Lead("lead", -11, 0.2),
    ),
)
DEPTHS = (
    Part("kick", "x.o. .... x.o. ....", -2),
    Part("sub", "1--- ---- 1--- ----", -6),
    Part("acid", "1.11 .11. 1.11 .185", -11, 0.2, 1),
    Part("choir", "x--- ---- x--- ----", -14, 0.9),
    Part("shaker", "..o. ..x.", -21, -0.6),
    Part("ping", ".... .... .... .... | .... .... .... g---", -17, 0.8),
    *LAYERS,
)
DRUMS = (
    Part("taiko", "x... .... ...o x...", -3, -0.1),
    Part("anvil", ".... x... .... ....", -18, 0.6, -1),
    Part("tom", ".... .... x.ox oxxx", -8, 0.4, bar=-1),
)

PIECE = Piece(
    key="Cm",
    tempo=82,
    reverb=2.6,
    level=0.8,
    sections=(
        Section(
            "Cm | Ab | Fm | G | Cm | Db | Fm G | Cm",
            """G4:4 C5:4 D5 G5:6 | Eb5:12 C5:4 | F4:4 Ab4:4 C5 F5:6 | D5:12 -:4 |
            G4:4 C5:4 D5 G5:6 | Ab5:8 F5:4 Db5:4 | C5:4 Ab4:4 B4:4 D5:4 | C5:12 -:4""",
            (*DEPTHS, DRUMS[0], Lead("horn", -8, 0, -1), Lead("bell", -11, 0.3)),
        ),
        Section(
            "Ab | Eb/G | Fm | Cm/Eb | Db | Ab/C | Dm7b5 | G",
            """C6:8 Bb5:4 Ab5:4 | G5:12 Eb5:4 | Ab5:8 G5:4 F5:4 | Eb5:12 C5:4 |
            Ab4:4 Db5:4 Eb5 Ab5:6 | Eb5:4 Ab5:4 Bb5 C6:6 | Ab5:8 F5:4 D5:4 | G5:8 B4:4 D5:4""",
            (*DEPTHS, Part("rise", "..x. .... .... ....", -15, bar=-1), Lead("flute", -8, -0.1)),
        ),
        Section(
            "Cm | Abm | Cm | E | Cm | Db | Gsus4 | G",
            """G4:4 C5:4 D5 G5:6 | Ab5:8 Eb5:4 B4:4 | C5:4 Eb5:4 G5 C6:6 | B5:8 G#5:4 E5:4 |
            Eb5:4 G5:4 C6 Eb6:6 | Db6:8 Ab5:4 F5:4 | G5:8 D5:4 C5:4 | B4:12 -:4""",
            (
                *DEPTHS,
                *DRUMS,
                Part("pad", "x--- ---- ---- ----", -16, 0.7, -1),
                Part("crash", "x... .... .... ....", -16, 0.3, bar=0),
                Lead("horn", -7, -0.2, -1),
                Lead("choir", -10, 0.2),
            ),
        ),
    ),
)
