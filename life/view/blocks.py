"""The player as lines of text. A character holds two dots, one above the other."""

from itertools import zip_longest

from life.view.player import KEYS, Player, Resize, status

BLOCKS = {"..": " ", "*.": "▀", ".*": "▄", "**": "█"}
IN_ASCII = str.maketrans("▀▄█┌┐└┘─│┄┆", '"o8++++-|.:')


def fitting(lines: int, columns: int) -> Resize:
    """The dots that fit in a terminal, beside the border, the status and the keys."""
    return Resize(2 * (lines - 3 - len(KEYS)), columns - 2)


def screen(player: Player) -> list[str]:
    """The border is solid at the board's edge, and dotted where there is more to pan to."""
    camera = player.camera
    rows = [
        "".join(mark * camera.dots for mark in row)
        for row in camera.picture(player.frame)
        for _ in range(camera.dots)
    ]
    width = len(rows[0])
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="." * width)
    body = ("".join(BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs)
    view, beyond = camera.view, camera.space.clip(camera.view.grown(1))
    top = "┄" if beyond.top < view.top else "─"
    bottom = "┄" if beyond.bottom > view.bottom else "─"
    left = "┆" if beyond.left < view.left else "│"
    right = "┆" if beyond.right > view.right else "│"
    return [
        status(player),
        f"┌{top * width}┐",
        *(left + line + right for line in body),
        f"└{bottom * width}┘",
        *KEYS,
    ]
