"""The later lessons, worked as their textbooks do and rounded on the way. Each value was worked out apart from the code."""

import pytest
from support import marks_by_quantity


def last_mark(key, answers):
    mark = marks_by_quantity(key, answers)[list(answers)[-1]]
    return mark.verdict, mark.cause


@pytest.mark.parametrize(
    ("cells", "typed", "verdict"),
    [
        # 0.241·0.388 + 0.759·0.612 = 0.094 + 0.465, where the truth is 0.558.
        ((49, 18, 59, 152), "0.559", "correct"),
        # 0.09·0.17 + 0.91·0.83, where the truth is 0.767.
        ((30, 14, 55, 388), "0.771", "partial"),
    ],
)
def test_chance_agreement_from_the_shares_of_each_class(pinned, cells, typed, verdict):
    key = pinned("kappa-mcc", **dict(zip(("TP", "FN", "FP", "TN"), cells, strict=True)))
    assert last_mark(key, {"chance_agreement": typed})[0] == verdict
