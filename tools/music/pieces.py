"""The ten pieces. Each ends on a chord that leads back to its first, and takes a breath."""

from .notation import Figure, Line, Piece, Section, mirrored

# The title's theme opens with the first rune's fifth. It asks, and then answers.
THEME = "- D4 A4:1.5 B4:.5 | F#4:3 - | - D4 B4:1.5 A4:.5 | E4:3 - |"
QUESTION = THEME + "- F#4 A4 D5 | B4:2 A4 G4 | G4:1.5 F#4:.5 D4:2 | E4:3 -"
ANSWER = THEME + "- F#4 B4 D5 | E5:1.5 D5:.5 B4:2 | A4:2 D5 E5 | D5:3 -"
ASKING, ANSWERING = "D Bm7 G9 A D/F# G Em7 Asus", "D Bm7 G9 A Bm G Asus D"
BASS, PAD = Figure("bass", "0:4"), Figure("pad", "1+2+3:4", 0.26)


def title() -> Piece:
    """D major: a felt piano states the theme, and a flute takes it further."""
    harp = Figure("harp", "-:.5 1:1 2:1 3:1.5 | -:2 2 3", 0.36)
    further = (
        "D5:2 F#5 E5 | C#5:3 A4 | B4:2 D5 E5 | A4:3 - |"
        "G4 B4 E5:1.5 D5:.5 | D5:2 F#4:2 | B4:3 A4 | C#5:2 -:2"
    )
    under = "-:4 | -:2 D4 B3 | D4:2 -:2 | -:2 C#4 E4 | D4:4 | B3:4 | D4:2 A4:2 | F#4:3 -"
    afar = "- D5 A5:1.5 B5:.5 | F#5:3 - | -:2 E5 D5 | -:4"
    sections = (
        Section(ASKING, Line("piano", QUESTION), BASS, PAD, level=0.85),
        Section(ANSWERING, Line("piano", ANSWER), BASS, PAD, harp, level=0.92),
        Section("Bm F#m G D/F# Em7 Bm G9 A", Line("flute", further, 0.7), BASS, harp),
        Section(ANSWERING, Line("piano", ANSWER), Line("horn", under, 0.42), BASS, PAD),
        Section("G9 Bm7 Em7 Asus", Line("glass", afar, 0.5), *_dying(4), level=0.8),
    )
    return Piece(150, 4, 3.6, sections)


def pencil() -> Piece:
    """A rondo in three time on wooden bars, in a small room."""
    start = "A4 F#4:.5 A4:.5 B4 | A4:2 - | B4 G4:.5 B4:.5 D5 | A4:2 - |"
    away = Line("wood", start + "G4 B4 E5 | D5:1.5 B4:.5 F#4 | G4 F#4:.5 E4:.5 D4 | E4:2 -")
    home = Line("wood", start + "G4 B4 E5 | D5:1.5 B4:.5 G4 | E4 A4 C#5 | D5:2 -")
    pondering = "F#5 D5 - | - C#5 A4 | D5 B4 - | - A4 F#4 | G4 A4 B4 | D5:2 F#5 | E5:2 B4 | C#5:2 -"
    aside = "B4:2 D5 | C#5:1.5 B4:.5 A4 | A4:3 | F#4:2 - | G4:2 B4 | A4:1.5 G4:.5 F#4 | E4:3 | -:3"
    leaving, returning = "D D/F# G D/F# Em Bm Em7 A", "D D/F# G D/F# Em G A D"
    wondering, straying = "Bm F#m G D/F# Em Bm7 Em/G A", "G A/G F#m7 Bm Em7 D/F# Asus A"
    bass, taps = Figure("bass", "0:2 -", 0.45), Figure("wood", "- 2+3:2 | - 1 2", 0.36)
    ripple = Figure("kalimba", "- 1 3 | 2:2 -", 0.4)
    sections = (
        Section(leaving, away, bass, level=0.9),
        Section(returning, home, bass, taps),
        Section(wondering, Line("kalimba", pondering, 0.8), bass, taps, level=0.9),
        Section(returning, home, bass, ripple),
        Section("Bm7 G9 Em7 Asus", bass, Figure("wood", "1 2 3 | 2:2 -"), level=0.9),
        Section(straying, Line("flute", aside, 0.55), bass, taps),
        Section(wondering, Line("wood", pondering, 0.85), bass, ripple, level=0.9),
        Section(returning, home, bass, taps),
        Section("G9 D/F# Em7 Asus", Figure("wood", "0 2 3 | 0 1 2 | 0 2 3 | - 2:2"), level=0.9),
    )
    return Piece(150, 3, 1.7, sections)


def campaign() -> Piece:
    """B minor: a slow work song on plucked strings, and a horn that remembers daylight."""
    start = "F#4:1.5 A4:.5 B4:2 | - D5 B4 A4 | F#4:3 - | - E4 F#4:.5 E4:.5 C#4 |"
    song = start + "D4:1.5 F#4:.5 B4:2 | - G4 B4 A4 | A4:2 F#4 E4 | F#4:2 -:2"
    reply = start + "D4:1.5 F#4:.5 D5:2 | - E5 D5 B4 | A4:2 C#5:2 | B4:3 -"
    daylight = (
        "B3 D4 G4:2 | F#4:3 A4 | G4:2 F#4 E4 | E4:3 - |"
        "B3 G4 B4:2 | A4:2 F#4:2 | G4:1.5 F#4:.5 E4 D4 | C#4:3 -"
    )
    drips = "-:2 F#5:2 | -:4 | - A5 F#5:2 | -:4 | -:2 D5 B4 | E5:3 - | -:2 C#5:2 | -:4"
    outward, homeward = "Bm G9 D A Bm7 Em7 F#m7 Bm", "Bm G9 D A Bm7 Em7 F#m Bm"
    walking = Figure("harp", "- 1 2 3 | -:2 2:2", 0.4)
    sections = (
        Section(outward, Line("harp", song), BASS, PAD, level=0.85),
        Section(homeward, Line("piano", reply, 0.9), BASS, walking),
        Section("G D Em A G D/F# Em7 F#m", Line("horn", daylight, 0.65), BASS, walking),
        Section("G7 Em7 D/F# Bm G9 Asus F#m7 A", Line("glass", drips, 0.5), BASS, PAD, level=0.8),
        Section(homeward, Line("harp", reply), BASS, PAD),
        Section("G9 Em7 F#m7 F#m7", Figure("harp", "- 3 2 1 | -:4", 0.6), *_dying(4), level=0.8),
    )
    return Piece(192, 4, 4.0, sections)


def side_caves() -> Piece:
    """E Dorian: a thumb piano and a flute call to each other, in a lilting six."""
    call = "E4 G4 B4 D5:2 B4 | C#5:2 A4 E4:2 - |"
    out = call + "G4 B4 D5 E5:2 D5 | A4:4 -:2 | B4:2 A4 G4:2 D4 | F#4:2 A4 D5:3 | C#5:3 A4:2 -"
    back = call + "G4 B4 D5 F#5:2 E5 | D5:4 -:2 | D5:2 B4 G4:2 B4 | A4:2 E4 C#5:3 | B4:5 -"
    flute = "F#5:3 D5:3 | E5:5 - | -:6 | -:6 | D5:3 B4:2 A4 | G4:3 B4:2 - | -:6 | -:6"
    echo = "-:6 | -:6 | F#5 D5 A4 B4:3 | A4:3 -:3 | -:6 | -:6 | D5 B4 G4 A4:3 | E4:3 -:3"
    leaving, returning = "Em7 A Em7 D/F# G D A Asus", "Em7 A Em7 Bm G A Em Em9"
    bass, pad = Figure("bass", "0:6"), Figure("pad", "1+2+3:6", 0.24)
    ferns = Figure("harp", "-:2 1 2:3 | -:3 3:2 2", 0.36)
    talk = Line("flute", flute, 0.6), Line("kalimba", echo, 0.85)
    sections = (
        Section(leaving, Line("kalimba", out + "| -:6"), bass, pad, level=0.9),
        Section(returning, Line("kalimba", back + "| -:6"), bass, ferns),
        Section("Bm A/C# D D/F# G9 Em7 G9 A", *talk, bass, pad, level=0.9),
        Section(returning, Line("flute", back + "| -:6", 0.62), bass, ferns),
        Section("G9 D/F# A Asus", Figure("kalimba", "- 1 2 3:3 | -:6"), *_dying(6), level=0.85),
    )
    return Piece(160, 6, 2.8, sections)


def mirrors() -> Piece:
    """Canons on glass: the second voice follows a bar behind, upside down."""

    def canon(subject: str, leader: str = "glass", follower: str = "bowl") -> tuple[Line, Line]:
        answer = mirrored(subject)
        return Line(leader, f"{subject} | -:4", 0.8), Line(follower, f"-:4 | {answer}", 0.8)

    first = "F#5:2 E5 D5 | B4:4 | D5 E5 F#5:2 | A5:3 - | G5:2 F#5 D5 | E5:2 -:2 | B4:2 D5:2"
    second = "- B4 D5 F#5 | E5:3 - | - B4 E5 G5 | E5:3 - | B4:3 - | - F#5 E5 D5 | D5:3 -"
    chords, pad = "D G7 D/F# Bm7 Em7 A Em7/G D", Figure("pad", "1+2:4", 0.2)
    still = Line("glass", "F#5:2 E5 D5 | -:4 | D5 E5 F#5:2 | -:4", 0.55)
    reflection = Line("bowl", mirrored(still.text), 0.55)
    sections = (
        Section(chords, *canon(first), BASS, level=0.9),
        Section("Bm D9 Em7/G A Em7 D Bm7 Bm", *canon(second), BASS, pad),
        Section("Bm D9/F# Bm7 G7 A Em7 F#m7 Bm", *canon(mirrored(first), "bowl", "glass"), BASS),
        Section(chords, *canon(first), BASS, pad),
        Section("G7 Em7 Bm Asus", still, reflection, *_dying(4), level=0.85),
    )
    return Piece(168, 4, 5.0, sections)


def chords() -> Piece:
    """A chorale in three voices, each with its own sound, which breathe together."""

    def trio(high: str, middle: str, low: str) -> tuple[Line, ...]:
        return Line("flute", high, 0.7), Line("horn", middle, 0.55), Line("reed", low, 0.6)

    high = "F#4:2 A4:2 | B4:4 | G4:2 B4:2 | A4:3 - | D5:2 C#5 B4 |"
    middle = "A3:2 D4:2 | D4:4 | B3:2 E4:2 | C#4:3 - | F#4:4 |"
    low = "D3:4 | G3:2 F#3:2 | E3:2 G3:2 | A3:3 - | B2:2 D3:2 |"
    opening = trio(
        high + "B4:2 G4:2 | E4:2 A4:2 | E4:3 -",
        middle + "D4:4 | D4:4 | C#4:3 -",
        low + "G3:2 B2:2 | A2:4 | A2:3 -",
    )
    closing = trio(
        high + "B4:2 D5:2 | A4:2 G4:2 | F#4:3 -",
        middle + "D4:2 B3:2 | D4:2 C#4:2 | D4:3 -",
        low + "G3:4 | A3:2 A2:2 | D3:3 -",
    )
    one_by_one = trio(
        "-:4 | -:4 | -:2 G4:2 | A4:3 - | G4:2 B4:2 | B4:2 D5:2 | B4:4 | C#5:3 -",
        "-:4 | C#4:2 A3:2 | B3:4 | D4:3 - | B3:2 G4:2 | F#4:2 D4:2 | D4:4 | E4:3 -",
        "B2:2 D3:2 | F#3:4 | G3:4 | F#3:3 - | E3:4 | D3:2 B2:2 | G2:2 B2:2 | A2:3 -",
    )
    falling = trio(
        "D5:4 | D5:2 C#5:2 | C#5:2 B4:2 | B4:2 A4 - | G4:4 | A4:2 F#4:2 | G4:4 | E4:3 -",
        "B3:2 G4:2 | E4:4 | F#4:4 | D4:3 - | B3:2 E4:2 | D4:4 | D4:2 B3:2 | C#4:3 -",
        "G3:4 | A3:4 | D3:4 | F#3:3 - | E3:2 G3:2 | F#3:2 D3:2 | B2:2 G2:2 | A2:3 -",
    )
    bowls = Figure("bowl", "1:.5 2:.5 3:3 | 1+2+3:3 - | 1:.5 2:.5 3:3 | 1+2+3:3 -", 0.55)
    sections = (
        Section("D G7 Em A Bm G Asus A", *opening, level=0.9),
        Section("Bm F#m G D/F# Em Bm G A", *one_by_one),
        Section("G A Bm/D D/F# Em D/F# G/B A", *falling),
        Section("D G7 Em A Bm G A7 D", *closing, level=0.9),
        Section("Bm7 G9 Asus A", bowls, Figure("reed", "0:4 | 0:4 | 0:4 | 0:3 -", 0.4)),
    )
    return Piece(160, 4, 4.2, sections)


def pumice() -> Piece:
    """G Lydian, in five: every phrase rises, over a bass that climbs the scale."""
    lifting = (
        "D4 G4 A4 B4:2 | C#5:4 - | D4 F#4 B4 D5:2 | E5:4 - |"
        "F#4 A4 D5 E5:2 | G5:4 - | A4 D5 E5 F#5:2 | A5:3 -:2"
    )
    slowly = (
        "B3:3 D4:2 | E4:2 A4:2 - | D4:3 F#4:2 | A4:4 - |"
        "D4:3 F#4:2 | G4:2 B4:2 - | F#4:2 A4:3 | B4:2 D5:2 -"
    )
    embers = (
        "-:2 G4 B4 D5 | F#5:3 -:2 | -:2 G4 A4 B4 | C#5:2 E5:2 - |"
        "-:2 B4 D5 E5 | F#5:2 A5:2 - | -:2 B4 D5 F#5 | A5:3 -:2"
    )
    climb = "G A/G Bm A/C# D9 Em7 D/F# G9"
    bass, pad = Figure("bass", "0:5"), Figure("pad", "1+2+3:5", 0.25)
    bubbles = Figure("harp", "-:5 | -:1.5 1:.5 2:.5 3:2.5", 0.4)
    sections = (
        Section(climb, Line("harp", lifting, 0.9), bass, pad, level=0.9),
        Section(climb, Line("horn", slowly, 0.62), bass, Figure("harp", "- 1 2 3:2", 0.4)),
        Section("Em7 D/F# G A Bm D G7 Asus", Line("glass", embers, 0.6), bass, pad, level=0.85),
        Section(climb, Line("flute", lifting, 0.55), bass, pad, bubbles),
        Section("G9 A/G G7 G7", Figure("kalimba", "- 1 2 3:2 | -:5"), *_dying(5), level=0.8),
    )
    return Piece(160, 5, 4.2, sections)


def echoes() -> Piece:
    """A Mixolydian: a harp calls, and each call comes back through the stone, fainter."""

    def calls(*bars: str, near: str = "harp", far: str = "glass") -> tuple[Line, Line]:
        here = " | ".join(f"{bar} | -:4" for bar in bars)
        there = " | ".join(f"-:4 | {bar}" for bar in bars)
        return Line(near, here, 0.9), Line(far, there, 0.45)

    first = "A4 E5 C#5:2", "B4 D5 G4:2", "F#4 A4 D5:2", "B4 E5 G4:2"
    second = "D5:.5 E5:.5 F#5 B4:2", "G5 D5 B4:2", "E5:1.5 D5:.5 B4:2", "C#5 A4 E4:2"
    outward, homeward = "A A G G D D Em Em", "Bm Bm G G Em7 Em7 A A"
    bass, pad = Figure("bass", "0:4 | -:4"), Figure("pad", "1+2:4", 0.2)
    drips = Figure("kalimba", "-:4 | -:3 1:.5 2:.5", 0.3)
    sections = (
        Section(outward, *calls(*first), bass, level=0.9),
        Section(homeward, *calls(*second), bass, pad),
        Section(outward, *calls(*first, near="flute", far="bowl"), bass, drips, level=0.8),
        # At last the answer comes first.
        Section(homeward, *calls(*second, near="glass", far="harp"), bass, pad, level=0.8),
        Section("G9 D/F# Em7 Asus", Figure("harp", "1 2 3:2 | -:4"), *_dying(4), level=0.85),
    )
    return Piece(150, 4, 5.6, sections)


def heart() -> Piece:
    """Over a slow pulse the title's theme gropes through B minor, then arrives whole in D."""
    pulse = Figure("drum", "0:.25 0:.75 - 0:.25 0:.75 -", 0.6)
    groping = (
        "- B3 F#4:1.5 G4:.5 | D4:3 - | - B3 G4:1.5 F#4:.5 | C#4:3 - |"
        "- D4 G4 B4 | A4:2 F#4:2 | G4:1.5 F#4:.5 E4:2 | C#4:3 -"
    )
    nearing = (
        "- D5 F#5:2 | E5:3 - | - B4 F#5:1.5 E5:.5 | C#5:3 - |"
        "- G4 D5:1.5 E5:.5 | A4:3 - | B4:2 D5:2 | E5:3 -"
    )
    above = "-:4 | -:2 F#5 D5 | B4:2 -:2 | -:2 E5 C#5 | F#5:3 - | G5:3 - | -:2 A5:2 | F#5:3 -"
    slowing = Figure("drum", "0:.25 0:.75 -:3 | 0:.25 0:.75 -:3 | 0:.25 0:.75 -:3 | -:4", 0.6)
    whole = Line("horn", ANSWER, 0.65), Line("glass", above, 0.42)
    sections = (
        Section("Bm G7 Em F#m G D/F# Em7 F#m", Line("horn", groping, 0.62), pulse, PAD, level=0.9),
        Section("G7 A Bm F#m Em7 D/F# G Asus", Line("bowl", nearing, 0.7), pulse, PAD, level=0.9),
        Section(ASKING, Line("piano", QUESTION, 0.85), pulse, BASS, PAD, level=0.9),
        Section(ANSWERING, *whole, pulse, BASS, PAD),
        Section("G9 Em7 F#m7 F#m7", slowing, *_dying(4), level=0.85),
    )
    return Piece(180, 4, 4.6, sections)


def abyss() -> Piece:
    """F sharp Phrygian: the bass sinks step by step, under the title's theme turned downward."""
    sinking = (
        "- C#5 F#4:2 | B4:3 - | - B4 E4:2 | A4:3 - | - G4 D4:2 | F#4:3 - | E4:2 G4:2 | F#4:3 -"
    )
    glimmer = (
        "-:2 C#5:2 | -:2 B4 D5 | E5:3 - | -:2 F#5:2 | D5:3 - | -:2 F#5 D5 | B4:3 - | C#5:2 -:2"
    )
    descent = "F#m G Em D/F# G/B Bm Em F#m"
    bass, pad = Figure("bass", "0:4", 0.6), Figure("pad", "1+2+3:4", 0.22)
    toll = Figure("bowl", "1:4 | -:4", 0.4)
    sections = (
        Section(descent, Line("reed", sinking, 0.6), bass, level=0.9),
        Section(descent, Line("glass", glimmer, 0.5), bass, pad, level=0.9),
        Section("Em7 D/F# G7 F#m", toll, bass, pad, level=0.85),
        Section(descent, Line("horn", sinking, 0.62), bass, pad),
        Section("G7 Em7 G7 F#m", toll, *_dying(4), level=0.85),
    )
    return Piece(160, 4, 6.0, sections)


def _dying(beats: int) -> tuple[Figure, Figure]:
    """Four held bars, the last cut short."""
    return (
        Figure("bass", f"0:{beats} | " * 3 + f"0:{beats - 2} -:2"),
        Figure("pad", f"1+2+3:{beats} | " * 3 + f"1+2+3:{beats - 1} -", 0.26),
    )


SCORES = {
    compose.__name__.replace("_", "-"): compose()
    for compose in (
        title,
        pencil,
        campaign,
        side_caves,
        mirrors,
        chords,
        pumice,
        echoes,
        heart,
        abyss,
    )
}
