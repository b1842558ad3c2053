"""Rows that are joined into groups a pair at a time: a union-find forest, kept as each row's parent."""


def root_of(parents: list[int], row: int) -> int:
    """The row that stands for this one's group. The path to it is shortened on the way."""
    while parents[row] != row:
        parents[row] = parents[parents[row]]
        row = parents[row]
    return row
