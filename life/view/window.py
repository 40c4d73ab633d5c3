"""The player in a Tk window: keys and the clock in, pixels out."""

import signal
import tkinter as tk
from functools import partial
from time import monotonic

from life.board import LifeError
from life.view.look import cell_to_fit, raster
from life.view.player import KEYS, Event, Player, Resize, status, update

DELAY = 0.5
POLL = 10  # milliseconds


def play(player: Player) -> None:
    try:
        root = tk.Tk()
    except tk.TclError:
        raise LifeError("there is no display for a window; drop --window") from None
    root.title("Conway's Game of Life")
    size, room = player.frame.world.size, root.winfo_screenheight() * 3 // 4
    cell = max(2, cell_to_fit(size, room))
    side = min(size, room // cell) * cell
    width = max(side, 200)  # room for the captions
    canvas = tk.Canvas(root, width=width, height=side, background="white", highlightthickness=0)
    caption = partial(tk.Label, root, width=1, wraplength=width - 8, justify="left", anchor="nw")
    caption(text=KEYS).pack(side="bottom", fill="x")
    label = caption(height=3 if width < 300 else 2)
    label.pack(side="bottom", fill="x")
    canvas.pack(fill="both", expand=True)
    photo = tk.PhotoImage()
    canvas.create_image(0, 0, image=photo, anchor="nw")
    ticked, interrupted = monotonic(), False

    def send(event: Event) -> None:
        nonlocal player
        player = update(player, event)
        height, width = (len(axis) * cell for axis in player.view)
        pixels = raster(player.frame.world.picture(player.view), cell)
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
        root.after(min(POLL, round(1000 * player.delay)), clock)

    def interrupt(*_: object) -> None:  # Tk would swallow a KeyboardInterrupt in a callback
        nonlocal interrupted
        interrupted = True
        root.quit()

    signal.signal(signal.SIGINT, interrupt)
    root.bind("<Key>", lambda key: send((key.char or key.keysym).lower()))
    canvas.bind("<Configure>", lambda new: send(Resize(new.height // cell, new.width // cell)))
    clock()
    root.mainloop()
    if interrupted:
        raise KeyboardInterrupt
