"""Boards are values, so experiments are expressions: aim two gliders at each other."""

from life import Board, Seed, analyse, load, mirror, overlay

glider = load("glider", size=3).board  # heads down and to the right

for lag in range(6):
    board = overlay(overlay(Board(20), glider), mirror(glider), at=(lag, 10))
    fate = analyse(Seed(board, bounded=False), limit=1000)
    print(f"{lag} rows apart: {fate.fate} at {fate.generation} with {fate.population} cells")
