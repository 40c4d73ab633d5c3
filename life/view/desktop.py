"""Run the player in a desktop window, with Tk: send it keys and clock ticks, and draw it."""

import signal
import tkinter as tk
from functools import partial
from time import monotonic

from life.model.space import Space
from life.plumbing.errors import LifeError
from life.stream.frame import Frame
from life.view.image import cell_to_fit, raster
from life.view.player import KEYS, Event, Resize, begin, status, update

DELAY = 0.5
POLL = 0.01  # the longest wait, in seconds, between checks of the clock


def play(start: Frame, delay: float, every: int) -> None:
    try:
        root = tk.Tk()
    except tk.TclError:
        raise LifeError("there is no display for a window; drop --window") from None
    root.title("Conway's Game of Life")
    cell, height, width = _opening(start.space, root.winfo_screenheight() * 3 // 4)
    player = begin(start, delay, Resize(height, width), scale=cell, every=every)
    canvas = tk.Canvas(root, width=width, height=height, background="white", highlightthickness=0)
    caption = partial(tk.Label, root, width=1, wraplength=width - 8, justify="left", anchor="nw")
    caption(text="\n".join(KEYS)).pack(side="bottom", fill="x")
    label = caption(height=3 if width < 300 else 2)
    label.pack(side="bottom", fill="x")
    canvas.pack(fill="both", expand=True)
    photo = tk.PhotoImage()
    canvas.create_image(0, 0, image=photo, anchor="nw")
    ticked, interrupted = monotonic(), False

    def send(event: Event) -> None:
        nonlocal player
        player = update(player, event)
        camera = player.camera
        height, width = camera.marks.height * camera.dots, camera.marks.width * camera.dots
        pixels = raster(camera.picture(player.frame), camera.dots)
        photo.configure(
            data=b"P5 %d %d 255\n" % (width, height) + pixels, width=width, height=height
        )
        label.configure(text=status(player))
        if player.quit:
            root.quit()

    def clock() -> None:
        nonlocal ticked
        if not player.paused and monotonic() >= ticked + player.delay:
            ticked = monotonic()
            send("tick")
        root.after(round(1000 * min(POLL, player.delay)), clock)

    def interrupt(*_: object) -> None:  # Tk would swallow a KeyboardInterrupt in a callback
        nonlocal interrupted
        interrupted = True
        root.quit()

    signal.signal(signal.SIGINT, interrupt)
    root.bind("<Key>", lambda key: send((key.char or key.keysym).lower()))
    canvas.bind("<Configure>", lambda new: send(Resize(new.height, new.width)))
    clock()
    root.mainloop()
    if interrupted:
        raise KeyboardInterrupt


def _opening(space: Space, longest: int) -> tuple[int, int, int]:
    """Choose the opening sizes, in pixels: a cell's side, and the picture's height and width."""
    if space.is_plane:
        return 10, longest, longest
    cell = max(2, cell_to_fit(max(space.height, space.width), longest))
    height, width = (min(side, longest // cell) * cell for side in (space.height, space.width))
    return cell, height, max(width, 200)  # wide enough for the captions
