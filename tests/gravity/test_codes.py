import random
import textwrap
from dataclasses import replace

import pytest

from resonance_cave.gravity import codes
from resonance_cave.gravity.codes import CodeError, Fault, decode, encode
from resonance_cave.gravity.model import Status
from resonance_cave.gravity.notation import parse_picture
from resonance_cave.gravity.rules import start
from resonance_cave.words.gravity.codes import describe
from tests.gravity.solver.caves import earth_filled, random_cave

LEVEL = replace(
    parse_picture(["@a.%#", ":*#1O"]),
    title="Höhle 洞",
    goal="Two\nlines",
    tutorial="Press {dig}",
    hints=("One?", "Two."),
    par=12,
    id="mine",
)
VERSION_1 = (
    "RC1-3FFZTCTTJDKFGVPGWLJFENXUM4YDIYXQHC6C2IZHKXQ5TFTZBQQ6L6K4HGMXTKOFBQ"
    "AULKOFYUFNKQEP24ZOIASFDD6PGUXNIHZHUAA-END"
)


def fault(text):
    with pytest.raises(CodeError) as refusal:
        decode(text)
    assert describe(refusal.value).endswith(".")
    return refusal.value.fault


def test_a_released_code_keeps_its_meaning():
    assert decode(VERSION_1) == LEVEL


def test_levels_come_back_whole():
    rng = random.Random(0)
    caves = [LEVEL, earth_filled(rng, 128, 128, 50), *(random_cave(rng) for _ in range(200))]
    for level in caves:
        if start(level).status is Status.PLAYING:
            assert decode(encode(level)) == level


@pytest.mark.parametrize(
    "mailed",
    [
        "Try this one (RC2-like):\n\n" + VERSION_1 + ".\n-- Sam",
        "\r\n> ".join(textwrap.wrap(VERSION_1, 7)),
        "=\r\n".join(textwrap.wrap(VERSION_1, 30)),
        "\u200b".join(VERSION_1.lower().replace("-", "\u2011")),
    ],
)
def test_a_code_survives_mail(mailed):
    assert decode(mailed) == LEVEL


def test_every_changed_or_lost_letter_is_noticed():
    for index in range(len("RC1-"), len(VERSION_1) - len("-END")):
        for letter in {"", "A", "7", "é", "AA"} - {VERSION_1[index]}:
            assert fault(VERSION_1[:index] + letter + VERSION_1[index + 1 :]) is Fault.DAMAGED


def test_each_refusal_has_its_reason():
    assert fault("") is fault("hello") is Fault.NO_CODE
    assert fault(VERSION_1[:40]) is Fault.CUT_SHORT
    assert fault("RC1--END") is Fault.DAMAGED
    assert fault(VERSION_1.replace("RC1", "RC4", 1)) is Fault.NEWER
    assert fault("A" * 3_000_000) is fault(codes._seal(b"#" * 5_000_000)) is Fault.TOO_LONG


@pytest.mark.parametrize(
    "content",
    [
        b"@X",
        b"@.\0\0\0\0\0",
        b"@aX\0\0\0\0\0",
        b"O.\n@X\n..\0\0\0\0\0",
        b"@X" + b"." * 127 + b"\0\0\0\0\0",
        b"@X\0-1\0\0\0\0",
        b"@X\0\0\xff\0\0\0",
        b"@X\0\0\x1b\0\0\0",
        b"@X\0\0\0\0\0\0a\0b\0c\0d",
    ],
)
def test_a_whole_code_must_still_hold_a_level(content):
    assert decode(codes._seal(b"@X\0\0\0\0\0")) == parse_picture(["@X"])
    assert fault(codes._seal(content)) is Fault.NOT_A_LEVEL
