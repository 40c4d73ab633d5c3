"""Frames are values, so experiments are expressions: aim two gliders at each other."""

from life import analyse, load, mirror, overlay

glider = load("glider")  # it heads down and to the right

for lag in range(6):
    fate = analyse(overlay(glider, mirror(glider), at=(lag, 10)))
    print(f"{lag} rows apart: {fate.fate} at {fate.generation} with {fate.population} cells")
