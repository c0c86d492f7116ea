"""The vocabulary in which games declare their options, moves, events and views."""

import re
from typing import Annotated, Any

from msgspec import Meta


def doc(description: str, **constraints: Any) -> Meta:
    """Describe a field. The catalog and the OpenAPI contract are made from these."""
    return Meta(description=description, **constraints)


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


Seat = Annotated[int, doc("A seat's number, from 0.", ge=0)]
Count = Annotated[int, doc("A number of cards.", ge=0)]
Position = Annotated[int, doc("A place in a hand, a grid or a square, from 0.", ge=0)]
Instant = Annotated[int, doc("Milliseconds on the caller's clock.")]
Round = Annotated[int, doc("The number of a round, from 1.", ge=1)]
