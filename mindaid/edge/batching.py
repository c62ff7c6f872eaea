"""Groups a network's inputs by length, so that little of each batch is padding."""

from collections.abc import Sequence


def by_length(sizes: Sequence[int], tokens: int) -> list[list[int]]:
    """Indices into `sizes`. Once padded, a group holds at most `tokens`, unless one input alone is longer."""
    groups: list[list[int]] = []
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        if not groups or (len(groups[-1]) + 1) * sizes[index] > tokens:
            groups.append([])
        groups[-1].append(index)
    return groups
