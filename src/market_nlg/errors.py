"""The one exception that bad input raises."""


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause and, where there is one, the mend."""
