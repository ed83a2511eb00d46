"""`show LEVEL...`: levels as text, or one as a picture."""

import argparse
import os
from pathlib import Path

from resonance_cave.cli import output
from resonance_cave.gravity.model import Level, State, mirrored_cells, rising_cells
from resonance_cave.gravity.notation import picture
from resonance_cave.tiled import MAP_SUFFIXES, FaultyMap, MapError, load_level
from resonance_cave.words import _
from resonance_cave.words.gravity.pictures import picture_with_notes


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("levels", nargs="*", type=Path, metavar="LEVEL", help=_("a Tiled map"))
    parser.add_argument(
        "--png",
        nargs="?",
        const="",
        metavar="OUT",
        help=_(
            "also draw each level: to the file OUT, into the folder OUT, or else beside its map"
        ),
    )
    output.add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.png and Path(args.png).suffix.lower() in MAP_SUFFIXES:  # show --png LEVEL
        args.levels, args.png = [Path(args.png), *args.levels], ""
    if not args.levels:
        return output.refuse(args, _("Name at least one level to show."))
    if args.png and not os.path.isdir(args.png):
        if Path(args.png).suffix.lower() != ".png":
            return output.refuse(
                args,
                _(
                    "{0}: --png needs a .png file, or a folder that exists and may be entered."
                ).format(args.png),
            )
        if len(args.levels) > 1:
            return output.refuse(args, _("To draw several levels, give --png a folder."))
    drawn: set[Path] = set()
    return max(_show(args, path, drawn) for path in args.levels)


def refuse_map(args: argparse.Namespace, error: MapError) -> int:
    code = output.FAULTY if isinstance(error, FaultyMap) else output.UNREADABLE
    return output.refuse(args, str(error), code)


def elements_record(things: Level | State) -> dict[str, object]:
    return {"mirrored": mirrored_cells(things.rocks), "rising": rising_cells(things.rocks)}


def level_record(level: Level) -> dict[str, object]:
    return {
        "picture": picture(level),
        "title": level.title,
        "goal": level.goal,
        "hints": list(level.hints),
        "par": level.par,
        **elements_record(level),
        **({"starts": level.starts, "exits": level.exits} if level.linked else {}),
    }


def level_text(level: Level, path: Path) -> str:
    lines = [level.title or path.stem, level.goal, level.tutorial, *picture_with_notes(level)]
    lines += [_("Hint {0}: {1}").format(*numbered) for numbered in enumerate(level.hints, 1)]
    if level.par is not None:
        lines.append(_("Par: {0}").format(level.par))
    return "\n".join(filter(None, lines))


def _show(args: argparse.Namespace, path: Path, drawn: set[Path]) -> int:
    try:
        level = load_level(path)
    except MapError as error:
        return refuse_map(args, error)
    record, text = level_record(level), level_text(level, path)
    if args.png is not None:
        from resonance_cave.scenes.gravity.view.picture import save_picture

        target = _picture_path(args.png, path, drawn)
        try:
            save_picture(level, target)
        except (OSError, RuntimeError) as error:  # pygame.error is a RuntimeError
            message = _("{0}: The picture cannot be written: {1}.").format(target, error)
            return output.refuse(args, message)
        record["png"] = str(target)
        text += "\n" + _("Drawn in {0}").format(target)
    output.emit(args, record, text + "\n" * (len(args.levels) > 1))
    return output.FINE


def _picture_path(destination: str, path: Path, drawn: set[Path]) -> Path:
    if destination and not os.path.isdir(destination):
        return Path(destination)
    # The map's suffix stays in the name, or cave.tmx would be drawn over the tileset's cave.png.
    folder = Path(destination) if destination else path.parent
    target, number = folder / f"{path.name}.png", 1
    while target in drawn:
        number += 1
        target = folder / f"{path.name}-{number}.png"
    drawn.add(target)
    return target
