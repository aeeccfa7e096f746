import re

from msgspec import Struct

from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.rulebook import Rulebook
from ....engines.words import quote, suggest


class Passage(Struct):
    text: str  # in Markdown
    rules: list[dict[str, object]]
    topics: list[str]  # all that the book has


def rules(game_type: type[AnyGame], query: str = "") -> Passage:
    """How to play; or a topic, a numbered rule, or `all`."""
    book = Rulebook(game_type)
    keys = [topic.key for topic in book.topics]
    if rule := book.find_rule(query):
        text, found = f"{rule.number} [{'P' if rule.published else 'H'}] {rule.text}", [rule]
    elif query.lower() == "all":
        text, found = book.text, list(book.rules.values())
    elif not query:
        more = f"More: `turnpipe {game_type.name} rules TOPIC`, a rule's number, or `all`."
        text, found = f"{book.preface}{book.topics[0].text}\n\n{more} Topics: {', '.join(keys[1:])}.", []
    elif topics := book.find_topics(query):
        names = [topic.name for topic in topics]
        text = "\n\n".join(topic.text for topic in topics)
        found = [each for each in book.rules.values() if each.topic in names]
    else:
        known = [number.lower() for number in book.rules] if re.search(r"\d\.\d", query) else keys
        raise UsageError("unknown-rule", f"There is no rule or topic {quote(query)}. {suggest(query, known)}")
    return Passage(text, [each._asdict() for each in found], keys)
