"""The same work on different kinds of worker, ranked by what meeting the target costs."""

from collections.abc import Sequence
from dataclasses import replace

from scalewatch.domain.answers.sizing import Sizing, by_work
from scalewatch.domain.warning import CodedWarning, WarningCode


def ranked(sizings: Sequence[Sizing]) -> list[Sizing]:
    """Within each work, the cheapest comes first, and last what has no rank."""
    return [sizing for shapes in by_work(sizings) for sizing in _with_ranks(shapes)]


def _with_ranks(shapes: list[Sizing]) -> list[Sizing]:
    costs = [sizing.cost_of(sizing.choice.forecast) if sizing.choice else None for sizing in shapes]
    # Between two bounds, only the dearer end is sure.
    price_of = {place: cost.value or cost.high or 0.0 for place, cost in enumerate(costs) if cost}
    if len(shapes) < 2 or len({shapes[place].currency for place in price_of}) != 1:
        return shapes
    order = sorted(price_of, key=price_of.__getitem__)
    with_rank = [replace(shapes[place], rank=rank) for rank, place in enumerate(order, 1)]
    cheapest = replace(with_rank[0], warnings=(*_same_price(with_rank), *with_rank[0].warnings))
    return [cheapest, *with_rank[1:], *(sizing for place, sizing in enumerate(shapes) if place not in price_of)]


def _same_price(shapes: Sequence[Sizing]) -> list[CodedWarning]:
    if len(shapes) < 2 or len({sizing.price for sizing in shapes}) > 1:
        return []
    message = "Every shape has the same price for a worker, which favours the largest workers."
    remedy = "Give each its own: production.cost_per_worker_hour may be a list, in the order of cluster.threads."
    return [CodedWarning(WarningCode.SAME_PRICE, message, remedy)]
