"""`generations` is endless and lazy, so itertools can ask it questions."""

from itertools import islice, pairwise, takewhile

from life import generations, load

diehard = load("diehard", size=60).board

populations = (len(board.cells) for board in generations(diehard))
print("every tenth population:", *islice(populations, 0, 100, 10))

lifetime = takewhile(lambda board: board.cells, generations(diehard))
changes = [len(after.cells) - len(before.cells) for before, after in pairwise(lifetime)]
print("generations alive:", len(changes) + 1)
print("worst loss in one step:", -min(changes))
