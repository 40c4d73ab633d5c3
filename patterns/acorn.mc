[M2]
#R B3/S23
#C A methuselah: 7 cells settle after 5,206 generations. Charles Corderman.
.*$...*$**..***$
4 1 0 0 0
