"""The player as lines of text. A character holds two cells, one above the other."""

from itertools import zip_longest

from life.view.player import KEYS, Player, Resize, status

BLOCKS = {"..": " ", "*.": "▀", ".*": "▄", "**": "█"}


def fitting(lines: int, columns: int) -> Resize:
    """The cells that fit in a terminal, beside the border and the status."""
    return Resize(2 * (lines - 4), columns - 2)


def screen(player: Player) -> list[str]:
    """The border is solid at the board's edge, and dotted where there is more to pan to."""
    world, (rows, cols) = player.frame.world, player.view
    picture = world.picture(player.view)
    top, bottom = ("─" if edge else "┄" for edge in (rows.start == 0, rows.stop == world.size))
    left, right = ("│" if edge else "┆" for edge in (cols.start == 0, cols.stop == world.size))
    pairs = zip_longest(picture[::2], picture[1::2], fillvalue="." * len(cols))
    body = ("".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    return [
        status(player),
        f"┌{top * len(cols)}┐",
        *(left + line + right for line in body),
        f"└{bottom * len(cols)}┘",
        KEYS,
    ]
