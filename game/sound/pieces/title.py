"""The title theme: bright synth-pop in F major. The tune twice, a descent, and a chorus."""

from game.sound.score import Lead, Part, Piece, Section

PAD = Part("pad", "x--- ---- x--- ----", -16, 0.8)
SPARKLE = Part("pluck", "d.ef .ge. fd.e g.fe", -14, 0.6)
CRASH = Part("crash", "x... .... .... ....", -15, -0.3, bar=0)
FILL = Part("tom", ".... .... ..x. xoxx", -7, 0.3, bar=-1)
GROOVE = (
    Part("kick", "x... x... x... x...", -1),
    Part("clap", ".... x... .... x...", -9, 0.1),
    Part("hat", "..x. ..x. ..x. ..xo", -16, 0.4),
    Part("bass", "1-.1 ..8. 1-.1 ..85", -3),
    PAD,
    SPARKLE,
    CRASH,
)
FULL = (*GROOVE, Part("shaker", "xoxo", -20, -0.5), Part("keys", "x-.x -.x- .... ....", -14, 0.5), FILL)
DESCENT = (
    Part("kick", "x... .... ..x. ....", -2),
    Part("rim", ".... .... x... ....", -13, -0.2),
    Part("shaker", "o.x.", -20, -0.5),
    Part("sub", "1--- ---- --1- --5-", -4),
    Part("choir", "x--- ---- ---- ----", -14, 0.8),
    Part("kalimba", "a.c. d.e. f.e. d.c.", -12, 0.6),
    Part("snare", "o.o. o.o. oooo xxxx", -10, bar=-1),
    Part("rise", "x... .... .... ....", -15, bar=-1),
)
TUNE = Lead("lead", -6), Lead("bell", -16, 0.4)

OPENING = "C5:3 F5:3 G5 C6:6 A5 | A5:3 G5:3 F5 D5:6 - | D5:3 F5:3 G5 Bb5:4 A5 F5 | G5:10 - E5 D5 | "

PIECE = Piece(
    key="F",
    tempo=118,
    reverb=1.7,
    level=0.5,
    sections=(
        Section(
            "F | Dm7 | Bb | C | F | Am7 | Bb | Csus4 C",
            OPENING + "C5:3 F5:3 G5 C6:6 A5 | C6:3 D6:3 C6 A5:4 G5 E5 | F5:3 G5:3 A5 D5:4 F5:4 | G5:12 -:4",
            (*GROOVE, *TUNE),
        ),
        Section(
            "F | Dm7 | Bb | C | Dm7 | Bb | Gm7 C | F",
            OPENING + "A5:3 C6:3 D6 F6:6 E6 | D6:3 C6:3 Bb5 F5:6 G5 | Bb5:3 A5:3 F5 G5:4 E5:4 | F5:12 -:4",
            (*FULL, *TUNE),
        ),
        Section(
            "Dm | Am/C | Bb | F/A | Gm7 | Dm | Eb | C",
            """-:4 A5 F5 D5:4 F5:4 | E5:6 C5 A4:8 | -:4 F5 D5 Bb4:4 D5:4 | C5:6 F5 A5:8 |
            -:4 Bb5 A5 G5:4 D5:4 | F5:6 G5 A5:8 | Bb4:3 Eb5:3 F5 Bb5:8 | C5:3 E5:3 G5 C6:8""",
            (*DESCENT, Lead("flute", -7)),
        ),
        Section(
            "Bb | C | Am7 | Dm7 | Gm7 | Db Eb | F | Csus4 C",
            """D6:6 C6 Bb5:4 F5:4 | G5:3 A5:3 Bb5 C6:8 | C6:6 A5 G5:4 E5:4 | F5:3 G5:3 A5 D6:8 |
            D6:6 C6 Bb5:4 G5:4 | Ab5:3 F5:3 Ab5 Bb5:3 G5:3 Bb5 | C6:16 | ~:8 -:8""",
            (*FULL, *TUNE, Lead("horn", -11, -0.3, -1), Part("open-hat", "..x.", -19, 0.4)),
        ),
    ),
)
