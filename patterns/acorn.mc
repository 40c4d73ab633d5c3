[M2]
#R B3/S23
#C Seven cells that settle after 5,206 generations. Charles Corderman.
.*$...*$**..***$
4 1 0 0 0
