"""Table ids and join codes. Both tell the shard that their table lives in."""

import re
import secrets

from service.store.commits import Alias
from service.store.keys import SHARDS

# With no vowels there are no words, and none of these can be mistaken for another.
_ALPHABET = "26789CDFHJKMNPQRTVWX"
_LENGTH = 8
_RUDE = re.compile("FCK|FKK|FVCK|CNT|DCK|KKK|XXX|WTF|PRN|TWT|FFF|CVM|666|88|69")
_TABLE_ID = re.compile("[0-9a-f]{24}")


def random_shard() -> int:
    return secrets.choice(SHARDS)


def new_table_id(shard: int) -> str:
    return f"{shard:02x}{secrets.token_hex(11)}"


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_join_code(shard: int) -> str:
    """A number in base 20 that leaves `shard` when it is divided by the number of shards."""
    base = len(_ALPHABET)
    while True:
        number = secrets.randbelow(base**_LENGTH // len(SHARDS)) * len(SHARDS) + shard
        code = "".join(_ALPHABET[number // base**place % base] for place in range(_LENGTH))
        if not _RUDE.search(code):
            return code


def tidy_join_code(typed: str) -> str:
    return re.sub(r"[\W_]", "", typed).upper()


def join_code_alias(code: str) -> Alias | None:
    """Where the code's table is looked up, unless no table could have this code."""
    if len(code) != _LENGTH or not set(code) <= set(_ALPHABET):
        return None
    number = sum(_ALPHABET.index(sign) * len(_ALPHABET) ** place for place, sign in enumerate(code))
    return Alias(number % len(SHARDS), f"code:{code}")
