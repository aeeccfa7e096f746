from ....engines.errors import UsageError
from ....engines.game import AnyGame
from ....engines.words import counted
from ....saves.formats.lesson_file import LEARNER, Lesson, read_lessons
from ..context import Context
from ..course import Course, Learner


def lessons(game_type: type[AnyGame]) -> list[Lesson]:
    return read_lessons(game_type)


def learn(game_type: type[AnyGame], number: int = 1) -> Context:
    """A context in which that lesson has begun."""
    found = lessons(game_type)
    if not 1 <= number <= len(found):
        remedy = (
            f"To list them: turnpipe {game_type.name} learn --list"
            if found
            else f"Its rules are: turnpipe {game_type.name} rules"
        )
        raise UsageError("usage", f"{game_type.title} has {counted(len(found), 'lesson')}.", remedy=remedy)
    course = Course(found, number)
    context = Context(course, LEARNER, Learner())
    context.course = course
    return context
