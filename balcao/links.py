"""The one check on outgoing text: a link goes out only if the owner wrote it or an API gave it."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from balcao.business import Business
from balcao.wording import Wording

logger = logging.getLogger(__name__)

_ENDINGS = "com|net|org|br|io|me|ly|gl|co|app|dev|info|biz|xyz|site|online|store|shop|link|example"
_LINK = re.compile(
    rf"(?i)(?:\bhttps?://|(?<![\w@.-])www\.|(?<![\w@.-])(?:[\w-]{{1,63}}\.){{1,8}}(?:{_ENDINGS})\b(?![\w.+-]*@))"
    r"""(?:[^\s<>"”]*[^\s<>"”.,;:!?)\]*_'…])?"""
)


def links_in(text: str) -> set[str]:
    """Bare domains too, as WhatsApp makes them links. The domain of an e-mail is not one."""
    return set(_LINK.findall(text))


@dataclass(frozen=True)
class LinkCheck:
    business: Callable[[], Business]
    say: Wording

    def __call__(self, text: str, given: Iterable[str] = ()) -> str:
        """`given` are the links, or the texts with links, that came from an API reply or an article."""
        if not (found := links_in(text)):
            return text
        known = links_in("\n".join([*given, self.business().json(ensure_ascii=False).replace("\\n", "\n")]))
        if found - known:
            logger.warning("A link with no source was removed from a reply")
        return _LINK.sub(lambda link: link[0] if link[0] in known else self.say("link_removed"), text)
