"""A faulty catalog in CARDTABLE_LOCALES stops start-up."""

from engine.words import checking
from engine.words.files import FaultyCatalog
from service.settings import BadSetting


def check_folder(operators_folder: str) -> None:
    try:
        checking.check_folder(operators_folder)
    except FaultyCatalog as fault:
        raise BadSetting(f"CARDTABLE_LOCALES: {fault}") from None
