from life.model.box import NOWHERE, Box, hull


def test_boxes_are_measured_and_combined():
    box = Box.around([(2, 7), (4, 5)])
    assert (box, box.rows, box.cols) == (Box(2, 5, 3, 3), range(2, 5), range(5, 8))
    assert Box.around([]) == NOWHERE
    assert [box.covers(Box(top, 5, 1, 1)) for top in (1, 2, 4, 5)] == [False, True, True, False]
    assert hull([box, NOWHERE, Box(9, 6, 1, 1)]) == Box(2, 5, 8, 3)


def test_a_window_is_centred_but_stays_on_the_board():
    windows = [Box(0, 0, 20, 20).window((centre, 0), 6, 1).rows for centre in (1, 10, 19)]
    assert windows == [range(6), range(7, 13), range(14, 20)]
    assert Box(0, 0, 4, 4).window((3, 3), 6, 6) == Box(0, 0, 4, 4)
