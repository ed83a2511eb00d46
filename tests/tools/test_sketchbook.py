from dataclasses import replace

from resonance_cave.gravity.claims import Claim, ClaimKind
from resonance_cave.gravity.depth import Depth
from resonance_cave.gravity.elements import elements_of
from resonance_cave.gravity.notation import parse_picture, picture
from resonance_cave.tiled import load_level, write_map
from tools import sketchbook

SKETCH = parse_picture(
    ["#########", "##..::.##", "#@.a..a*#", "###.##.X#", "#########"], mirrored=[(6, 2)]
)


def test_a_report_names_each_fault(tmp_path, capsys):
    write_map(SKETCH, tmp_path / "sketch.tmx")
    assert sketchbook.main(["report", str(tmp_path / "sketch.tmx")]) == 1
    said = capsys.readouterr().out
    assert "no resonance push" in said and "(5, 1) is only scenery" in said


def test_a_broken_claim_costs_merit_and_is_reported_beside_the_depth(capsys):
    claimed = replace(SKETCH, claims=(Claim(ClaimKind.MUST_FILL, (2, 1)),))
    assert sketchbook.merit(claimed, 5) < sketchbook.merit(SKETCH, 5) - sketchbook.FOR_A_FAULT
    assert not sketchbook.report(claimed)
    said = capsys.readouterr().out
    assert "must_fill at (2, 1) is broken" in said and "a wanderer wins 1 in" in said


def test_each_figure_of_depth_gains_merit():
    for deeper in (Depth(40, 5, 0.1), Depth(20, 9, 0.1), Depth(20, 5, 0.01)):
        assert sketchbook.for_depth(deeper) > sketchbook.for_depth(Depth(20, 5, 0.1))


def test_annealing_improves_a_sketch_and_keeps_its_element(tmp_path):
    sketch, out = tmp_path / "sketch.tmx", tmp_path / "out.tmx"
    write_map(SKETCH, sketch)
    sketchbook.main(["anneal", str(sketch), str(out), "--edits", "600"])
    better = load_level(out)
    assert sketchbook.merit(better, 5) > sketchbook.merit(SKETCH, 5)
    assert elements_of(better) == ("mirror",)


def test_annealing_keeps_the_chambers_of_a_linked_sketch():
    sketch = parse_picture(["###########", "#@####...##", "#*.aX##*X##", "#..:.##a.@#", "#" * 11])
    better = sketchbook.anneal(sketch, 300, 5, 0)
    assert sketchbook.merit(better, 5) > sketchbook.merit(sketch, 5)
    assert parse_picture(picture(better)).linked == better.linked
    assert len(better.linked) == 2
