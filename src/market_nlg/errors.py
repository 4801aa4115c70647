"""The one exception that bad input raises."""

import re
from collections.abc import Mapping

_OPTION = re.compile(r"(?<![\w-])--([a-z]+(?:-[a-z]+)*)")


class InputError(ValueError):
    """Input that cannot be used. The message is one line that names the cause and, where there is one, the mend.

    A mend names an option as the command line spells it. Another interface puts its own word there with `worded`.
    """

    @property
    def options(self) -> list[str]:
        """The options that the message names, such as `date-order`."""
        return list(dict.fromkeys(_OPTION.findall(str(self))))

    def worded(self, controls: Mapping[str, str]) -> str:
        """The message with the given words in place of options, as from `{"date-order": "the Date order field"}`."""
        return _OPTION.sub(lambda option: controls.get(option[1], option[0]), str(self))
