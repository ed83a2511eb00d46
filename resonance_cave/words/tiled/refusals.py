"""Why a map cannot be read, or written."""

from resonance_cave.words import _


def refusals() -> dict[str, str]:
    return {
        "no_such_file": _("The file does not exist."),
        "not_a_file": _("It is not a regular file, but a folder, a pipe or a device."),
        "cannot_open": _("The file cannot be opened: {0}."),
        "cannot_enter": _("The folder cannot be entered: {0}."),
        "cannot_write": _("The file cannot be written: {0}."),
        "read_only": _("The file is read-only."),
        "empty_file": _("The file is empty."),
        "not_text": _("The file is not text in a known encoding. Save it as UTF-8."),
        "zip": _("It is a zip, not a map. Add it as a pack, or unpack it."),
        "other_archive": _("It is an archive, but not a zip. Unpack it, and add the folder."),
        "not_tiled": _("The file is not in Tiled's XML or JSON format."),
        "not_a_map": _("The file is not a Tiled map."),
        "not_a_tileset": _("The file is not a Tiled tileset."),
        "not_a_template": _("The file is not a Tiled template."),
        "cut_short": _("The file is cut short: it ends at line {0}, in the middle of its data."),
        "bad_xml": _("The XML is damaged at line {0}: {1}."),
        "bad_json": _("The JSON is damaged at line {0}: {1}."),
        "xml_entities": _(
            "The DOCTYPE has its own declarations. Entity expansion is unsafe, so it is refused."
        ),
        "bad_field": _('The field "{0}" does not hold what Tiled writes there.'),
        "missing_field": _('The {0} has no "{1}".'),
        "bad_value": _('The {0} has "{2}" as its "{1}", which is not a valid number there.'),
        "not_orthogonal": _(
            "The map is {0}. In Map > Map Properties, set Orientation to Orthogonal."
        ),
        "missing_tileset": _(
            'The tileset "{0}" is missing. Send it with the map, or embed it in the map.'
        ),
        "missing_template": _(
            'The template "{0}" is missing. Send it with the map, or detach its objects.'
        ),
        "tileset_loop": _("The tileset refers to a tileset itself, which can make a loop."),
        "template_loop": _("The template uses a template itself, which can make a loop."),
        "unknown_encoding": _(
            'The layer "{0}" is stored as "{1}", which is unknown. Save it as CSV.'
        ),
        "damaged_layer": _('The data of the layer "{0}" is damaged or cut short.'),
        "bad_tile_number": _('The layer "{0}" holds something that is not a tile number.'),
        "wrong_cell_count": _('The layer "{0}" holds {1} cells, but its size needs {2}.'),
        "wrong_row_length": _(
            'Row {1} of the layer "{0}" holds {2} cells, but its size needs {3}.'
        ),
        "unpacks_too_far": _('The layer "{0}" unpacks to more than its size of {1} cells.'),
        "map_too_large": _("The map is too large: {0} x {1} cells. The limit is {2} x {2}."),
        "painting_too_large": _(
            "What is painted is too large: it spans {0} x {1} cells, and the limit is {2} x {2}. "
            "Look for a stray tile far from the cave."
        ),
        "file_too_large": _(
            "The file is too large. The limit is {0} MB for a map with its tilesets and templates."
        ),
        "too_many_parts": _(
            "The file has too many elements and attributes. The limit is {0:,} for a map with its "
            "tilesets and templates."
        ),
        "too_many_files": _("The map has too many tilesets and templates. The limit is {0}."),
        "too_deep": _("Groups are nested too deeply. The limit is {0}."),
        "folders_too_deep": _("Folders are nested too deeply. The limit is {0}."),
        "too_many_layers": _("The map has too many layers. The limit is {0:,}."),
        "too_many_cells": _("The layers are too large. The limit is {0:,} cells in all."),
        "too_many_tiles": _("The layers hold too many tiles. The limit is {0:,} in all."),
        "too_many_different_tiles": _("The map uses too many tile numbers. The limit is {0:,}."),
        "too_many_objects": _("The map has too many objects. The limit is {0:,}."),
        "text_too_long": _('The property "{0}" is too long. The limit is {1:,} characters.'),
    }
