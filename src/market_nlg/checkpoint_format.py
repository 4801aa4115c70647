"""The version of the files that a saved model is made of."""

from market_nlg.errors import InputError

FORMAT_VERSION = 1


def check_format(version: object, origin: object = "this checkpoint") -> None:
    if not isinstance(version, int):
        raise InputError(f"{origin} has the format {version!r}, which is no version number")
    if version > FORMAT_VERSION:
        raise InputError(
            f"{origin} has format {version}, and this release reads up to {FORMAT_VERSION}; upgrade market-nlg"
        )
